# The meter is small and static because Linux counts a launcher's memory into the peak of each child.
add_executable(contend-meter)
contend_add_folders(contend-meter meter)
target_include_directories(contend-meter PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(contend-meter PRIVATE -fno-exceptions -fno-rtti)
set_target_properties(contend-meter PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBEXECDIR}/contend)
if(CONTEND_SANITIZE)
    target_compile_definitions(contend-meter PRIVATE CONTEND_SANITIZED)
else()
    target_link_options(contend-meter PRIVATE -static -Wl,--gc-sections)
endif()

find_package(CLI11 REQUIRED)
add_library(contend_cli STATIC)
contend_add_folders(contend_cli cli)
target_link_libraries(contend_cli PUBLIC contend_core PRIVATE CLI11::CLI11)

add_executable(contend contend_main.cpp)
target_link_libraries(contend PRIVATE contend_cli)
add_dependencies(contend contend-meter)

add_custom_target(programs DEPENDS contend)

if(CONTEND_GUI)
    add_executable(contend-studio studio_main.cpp)
    target_link_libraries(contend-studio PRIVATE contend_cli contend_ui)
    add_dependencies(contend-studio contend-meter)
    add_dependencies(programs contend-studio)
endif()
