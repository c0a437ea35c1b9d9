add_library(tfb_options INTERFACE)
target_include_directories(tfb_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(tfb_options INTERFACE
    QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH
    TFBUILDER_VERSION="${PROJECT_VERSION}")
# Designated initialisers leave the other members at their defaults on purpose.
target_compile_options(tfb_options INTERFACE
    -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${TFBUILDER_WERROR}>:-Werror>)
target_link_libraries(tfb_options INTERFACE Qt6::Core)

# One precompiled header serves every target without Widgets.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(tfb_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(tfb_precompiled PRIVATE tfb_options)
target_precompile_headers(tfb_precompiled PRIVATE
    <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap>
    <QRegularExpression> <QSet> <QVersionNumber> <algorithm> <chrono> <functional> <memory> <optional>)

# Makes the library tfb_<name> from src/<name>. It can call only the layers that it names in USES.
function(tfb_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM layer_USES PREPEND tfb_)
    add_library(tfb_${name} STATIC ${sources})
    target_link_libraries(tfb_${name} PUBLIC tfb_options ${layer_USES} PRIVATE ${layer_LIBRARIES})
    # Other libraries bring compiler options that the shared header was not made with.
    if(NOT layer_LIBRARIES)
        target_precompile_headers(tfb_${name} REUSE_FROM tfb_precompiled)
    endif()
endfunction()

# Compiles the named folders of resources/ into a target.
function(tfb_embed target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/\\1/*")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    list(FILTER files EXCLUDE REGEX "__pycache__")
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
