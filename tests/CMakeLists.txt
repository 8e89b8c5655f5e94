find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

# Programs that get measured. A sanitizer would turn their crashes into exits, and swell their memory.
function(contend_add_specimen name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all -static)
endfunction()
contend_add_specimen(test-contender contender/test_contender.cpp)
contend_add_specimen(only-exits contender/only_exits.cpp)
contend_add_specimen(bare-loop benchmarks/bare_loop.cpp)

add_library(contend_test_support STATIC)
contend_add_folders(contend_test_support support)
target_link_libraries(contend_test_support PUBLIC contend_core Qt6::Test rapidcheck)
# A comma would end the argument of the generator expression.
string(REPLACE "," "+" sanitizers "${CONTEND_SANITIZE}")
target_compile_definitions(contend_test_support PUBLIC CONTEND_SANITIZED=$<BOOL:${sanitizers}>)

# One program per folder. Each file named *_test.cpp in it is one test of ctest, as <folder>.<name>.
function(contend_add_tests folder main)
    add_executable(${folder}-tests ${main})
    contend_add_folders(${folder}-tests ${folder})
    target_link_libraries(${folder}-tests PRIVATE contend_test_support ${ARGN})
    add_dependencies(${folder}-tests contend test-contender)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        string(REGEX REPLACE "_test$" "" name ${stem})
        add_test(NAME ${folder}.${name} COMMAND ${folder}-tests ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

# The tests find their data through this link, so that no object file depends on where the checkout is.
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/source SYMBOLIC)

contend_add_tests(core headless_main.cpp)
contend_add_tests(cli headless_main.cpp)
contend_add_tests(runner headless_main.cpp)
if(CONTEND_GUI)
    contend_add_tests(ui offscreen_main.cpp contend_ui)
endif()

# An ordinary build only compiles the harness, which keeps it current and linted.
if(CONTEND_FUZZ)
    add_executable(fuzz-readers fuzz/readers.cpp)
    target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz-readers OBJECT fuzz/readers.cpp)
endif()
target_link_libraries(fuzz-readers PRIVATE contend_core)
set_target_properties(fuzz-readers PROPERTIES AUTOMOC OFF)
