cmake_minimum_required(VERSION 3.22)
project(tfbuilder VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(TFBUILDER_WERROR "Treat compiler warnings as errors" OFF)
include(CTest)
include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(src)
if(BUILD_TESTING)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
