install(TARGETS tfbuilder tfbuilder-cli)
install(FILES tfbuilder.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.tfbuilder.TFBuilder.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/tfbuilder.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash RENAME tfbuilder-cli DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../README.md copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Installs a file compressed, as Debian wants manual pages and changelogs.
function(tfb_install_compressed source name folder)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${source} COMMAND gzip -9nc ${source} > ${name}.gz)
    add_custom_target(tfb_${name}_compressed ALL DEPENDS ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(OUTPUT tfbuilder-cli.1 DEPENDS tfbuilder-cli tfbuilder-cli.1.in
    COMMAND tfbuilder-cli manual ${here}/tfbuilder-cli.1.in tfbuilder-cli.1)
tfb_install_compressed(${CMAKE_CURRENT_BINARY_DIR}/tfbuilder-cli.1 tfbuilder-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
tfb_install_compressed(${here}/tfbuilder.1 tfbuilder.1 ${CMAKE_INSTALL_MANDIR}/man1)
tfb_install_compressed(${here}/changelog changelog ${CMAKE_INSTALL_DOCDIR})
tfb_install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "TF Builder developers <tfbuilder@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "builds TensorFlow for your own GPU")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "TF Builder detects the machine, checks a configuration before the long
compile, builds natively or in Docker in the background, keeps the wheels,
and installs one into a virtual or conda environment.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The SVG plugins, which draw the icons, were part of the library's package in older releases.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, git, patch, python3, rsync, shfmt, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "g++, libsecret-1-0, python3-dev, python3-venv, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "docker.io")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
