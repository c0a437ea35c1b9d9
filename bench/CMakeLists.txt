# The half of scripts/bench that must run inside a window. It is built only on request.
pkg_check_modules(Pcre2 IMPORTED_TARGET libpcre2-8)
if(NOT Pcre2_FOUND)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tfbuilder-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(tfbuilder-bench PRIVATE tfb_gui PkgConfig::Hyperscan PkgConfig::Pcre2 PkgConfig::Re2)
