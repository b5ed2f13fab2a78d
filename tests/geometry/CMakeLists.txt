pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
rostrum_add_tests(PkgConfig::Clipper)
