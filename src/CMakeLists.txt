tfb_add_layer(base LIBRARIES CURL::libcurl OpenSSL::Crypto)
tfb_add_layer(knowledge USES base)
tfb_add_layer(docker USES base)
tfb_add_layer(secrets USES knowledge LIBRARIES Qt6Keychain::Qt6Keychain)
tfb_add_layer(machine USES knowledge docker)
tfb_add_layer(config USES machine)
tfb_add_layer(logs USES knowledge LIBRARIES PkgConfig::Hyperscan PkgConfig::LibArchive PkgConfig::Re2)
tfb_add_layer(wheels USES knowledge LIBRARIES PkgConfig::LibElf PkgConfig::LibZip PkgConfig::Lz4 PkgConfig::Zstd
    ZLIB::ZLIB)
tfb_add_layer(run USES machine secrets logs LIBRARIES Qt6::DBus)
tfb_add_layer(source USES run config wheels)
tfb_add_layer(python USES machine logs wheels)
tfb_add_layer(install USES python)
tfb_add_layer(official USES run config install)
tfb_add_layer(adapt USES official)
tfb_add_layer(app USES source adapt LIBRARIES Qt6::Network PkgConfig::Toml)
tfb_add_layer(cli USES app)
tfb_add_layer(gui USES app LIBRARIES Qt6::Widgets)

tfb_embed(tfb_base data export presets python rehearsal scripts)
tfb_embed_translations(tfb_base)
tfb_embed(tfb_gui icons)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(tfb_gui manual PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
# KSyntaxHighlighting loads what it finds under this prefix.
qt_add_resources(tfb_gui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ../resources/syntax FILES ../resources/syntax/tfbuilder-log.xml)
target_link_libraries(tfb_gui PUBLIC Qt6::Concurrent Qt6::Network Qt6::Widgets ${TFBUILDER_HIGHLIGHTER})
target_precompile_headers(tfb_gui PRIVATE <QtWidgets>)
set_target_properties(tfb_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

add_executable(tfbuilder-cli cli/main.cpp)
target_link_libraries(tfbuilder-cli PRIVATE tfb_cli)

add_executable(tfbuilder gui/main.cpp)
target_link_libraries(tfbuilder PRIVATE tfb_gui)
# The command line is also each build's supervisor.
add_dependencies(tfbuilder tfbuilder-cli)
