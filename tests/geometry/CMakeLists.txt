rostrum_add_tests(PkgConfig::Clipper)
