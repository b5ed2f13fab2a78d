rostrum_add_tests(PkgConfig::Cairo PkgConfig::Clipper)
target_include_directories(test-drawing PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(test-drawing PRIVATE SAMPLE_DATA="${PROJECT_SOURCE_DIR}/samples/data")
