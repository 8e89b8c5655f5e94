add_library(contend_ui STATIC)
set_target_properties(contend_ui PROPERTIES AUTOMOC ON)
contend_add_folders(contend_ui ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(contend_ui PUBLIC contend_core Qt6::Widgets Qt6::Charts Qt6::Svg Contend::Highlighting)

qt_add_resources(contend_ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/contend.svg)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(contend_ui TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(contend_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
