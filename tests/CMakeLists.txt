find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(tfb_test_support OBJECT ${support})
target_include_directories(tfb_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(tfb_test_support PUBLIC TFBUILDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tfb_test_support PUBLIC tfb_app Qt6::DBus Qt6::Network Qt6::Test Qt6::Widgets)
target_precompile_headers(tfb_test_support PRIVATE <QtTest>)

# One program holds every test class, and ctest runs them one by one.
file(GLOB tests CONFIGURE_DEPENDS */?*Test.cpp)
add_executable(tfbuilder-tests ${tests})
target_link_libraries(tfbuilder-tests PRIVATE tfb_test_support tfb_cli tfb_gui)
target_precompile_headers(tfbuilder-tests PRIVATE <QtTest> <QtWidgets> support/Test.h)
add_dependencies(tfbuilder-tests tfbuilder)
set_target_properties(tfbuilder-tests PROPERTIES AUTOMOC ON)

foreach(file ${tests})
    cmake_path(GET file STEM name)
    if(file MATCHES "/real/Docker[A-Za-z]*\\.cpp$")
        add_test(NAME ${name} COMMAND tfbuilder-tests ${name})
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/as-ordinary-user
            $<TARGET_FILE:tfbuilder-tests> ${name})
    endif()
    if(file MATCHES "/real/[A-Za-z]*\\.cpp$")
        set_tests_properties(${name} PROPERTIES LABELS real TIMEOUT 1800 SKIP_RETURN_CODE 77)
    else()
        set_tests_properties(${name} PROPERTIES LABELS quick TIMEOUT 300 SKIP_RETURN_CODE 77)
    endif()
endforeach()

# Each starts an engine of its own, and two engines would share the kernel's networking.
set_tests_properties(DockerTest DockerRemoteTest PROPERTIES RESOURCE_LOCK engine COST 1000)

add_test(NAME ProvingGround COMMAND ${PROJECT_SOURCE_DIR}/scripts/prove --few 2)
set_tests_properties(ProvingGround PROPERTIES LABELS real TIMEOUT 1800
    ENVIRONMENT TFBUILDER_PROGRAM=$<TARGET_FILE:tfbuilder-cli>)

file(GLOB_RECURSE data CONFIGURE_DEPENDS data/*)
qt_add_resources(tfbuilder-tests data PREFIX /tests BASE data FILES ${data})
qt_add_resources(tfbuilder-tests packaging PREFIX /packaging BASE ../packaging FILES ../packaging/completion.bash)

# For scripts/sanitize.
add_executable(tfbuilder-fuzz EXCLUDE_FROM_ALL sanitizers/Fuzz.cpp)
target_link_libraries(tfbuilder-fuzz PRIVATE tfb_app)
target_link_options(tfbuilder-fuzz PRIVATE -fsanitize=fuzzer)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    add_library(tfb_under_tsan OBJECT sanitizers/QtUnderTsan.cpp)
    target_link_libraries(tfb_under_tsan PRIVATE Qt6::Core)
    foreach(function _ZN11QThreadPool5startEP9QRunnablei _ZN20QFutureInterfaceBase14reportFinishedEv
            _ZN20QFutureInterfaceBase13waitForResultEi _ZNK20QFutureInterfaceBase6derefTEv
            _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
        target_link_options(tfb_under_tsan INTERFACE LINKER:--wrap=${function})
    endforeach()
    foreach(program tfbuilder tfbuilder-cli tfbuilder-tests)
        target_link_libraries(${program} PRIVATE tfb_under_tsan)
    endforeach()
endif()
