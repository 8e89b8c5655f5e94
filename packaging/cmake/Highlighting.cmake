# Contend::Highlighting is KSyntaxHighlighting for Qt 6: the system's KF6, or else the build of build-highlighting.sh.
add_library(contend_highlighting INTERFACE)
add_library(Contend::Highlighting ALIAS contend_highlighting)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(contend_highlighting INTERFACE KF6::SyntaxHighlighting)
    return()
endif()

set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
    set(cache "$ENV{HOME}/.cache")
endif()
find_package(Qt6 REQUIRED COMPONENTS Network)
# The system's KF5 package is for Qt 5, so only the cache is searched.
find_package(KF5SyntaxHighlighting QUIET PATHS ${cache}/contend/highlighting NO_DEFAULT_PATH)
if(NOT KF5SyntaxHighlighting_FOUND)
    message(FATAL_ERROR "KSyntaxHighlighting for Qt 6 is missing. Run ./dev build, or set -DCONTEND_GUI=OFF.")
endif()
target_link_libraries(contend_highlighting INTERFACE KF5::SyntaxHighlighting)
