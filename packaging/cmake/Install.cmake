# The programs find the meter relative to themselves, so any prefix works and an installed tree can be moved.
install(TARGETS contend)
install(TARGETS contend-meter RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/contend)

# The program writes its own man page and completions, from the definitions that also parse its command line.
set(manual ${PROJECT_BINARY_DIR}/manual)
add_custom_command(OUTPUT ${manual}/contend.1.gz ${manual}/contend ${manual}/_contend ${manual}/contend.fish
    COMMAND contend manual man > contend.1
    COMMAND gzip -9nf contend.1
    COMMAND contend manual bash > contend
    COMMAND contend manual zsh > _contend
    COMMAND contend manual fish > contend.fish
    DEPENDS contend WORKING_DIRECTORY ${manual})
file(MAKE_DIRECTORY ${manual})
add_custom_target(manual-pages ALL DEPENDS ${manual}/contend.1.gz)
add_dependencies(programs manual-pages)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${manual}/contend.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/contend DESTINATION ${data}/bash-completion/completions)
install(FILES ${manual}/contend.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks in different folders below /usr and below /usr/local.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"(^/usr|_CPack_Packages/.*/usr)$\")
        set(folder vendor-completions)
    endif()
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${data}/zsh/\${folder}\" OUTPUT_VARIABLE folder)
    file(INSTALL \"${manual}/_contend\" DESTINATION \"\${folder}\")")

install(FILES README.md CHANGELOG.md DESTINATION ${data}/doc/contend OPTIONAL)
install(DIRECTORY docs DESTINATION ${data}/doc/contend)
install(FILES packaging/linux/copyright DESTINATION ${data}/doc/contend)

if(TARGET contend-studio)
    install(TARGETS contend-studio)
    install(FILES ${manual}/contend.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME contend-studio.1.gz)
    install(FILES packaging/linux/contend.desktop DESTINATION ${data}/applications)
    install(FILES packaging/linux/local.contend.Contend.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES resources/icons/contend.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    # Qt loads these at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme, fonts-dejavu-core | fonts-noto-core")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME contend)
# Whoever builds the package maintains it; `./dev package` takes their name from DEBFULLNAME and DEBEMAIL.
set(CPACK_PACKAGE_CONTACT "Local build <root@localhost>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Contend runs your program and its rivals on the same cases, checks their
answers, measures time and memory, and gives each verdict with its interval.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, xz-utils, zstd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, ripgrep, slurm-client")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
include(CPack)
