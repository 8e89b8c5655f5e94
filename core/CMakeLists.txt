find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

add_library(contend_core STATIC)
contend_add_folders(contend_core ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(contend_core PUBLIC ${PROJECT_SOURCE_DIR})
file(RELATIVE_PATH meter ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/contend/contend-meter)
target_compile_definitions(contend_core PUBLIC CONTEND_VERSION="${PROJECT_VERSION}" CONTEND_METER="${meter}"
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 JSON_USE_IMPLICIT_CONVERSIONS=0)
target_link_libraries(contend_core
    PUBLIC Qt6::Core Qt6::Concurrent nlohmann_json::nlohmann_json tl::expected fmt::fmt
    PRIVATE simdjson::simdjson OpenSSL::Crypto PkgConfig::yaml)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE scaffolds CONFIGURE_DEPENDS ${resources}/scaffolds/* ${resources}/examples/*)
qt_add_resources(contend_core scaffolds PREFIX /contend BASE ${resources} FILES ${scaffolds} OPTIONS --no-zstd)
