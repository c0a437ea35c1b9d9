find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Compiles translations/ into a target.
function(tfb_embed_translations target)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
        list(APPEND files ${compiled})
    endforeach()
    # For retranslated(), which needs the list of messages. Any whole translation has it.
    configure_file(${PROJECT_SOURCE_DIR}/translations/tfbuilder_ja.ts messages.ts COPYONLY)
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${files} ${CMAKE_CURRENT_BINARY_DIR}/messages.ts)
endfunction()
