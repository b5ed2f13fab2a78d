option(ROSTRUM_FUZZ "Build the libFuzzer targets fuzz-map and fuzz-svg-path; needs Clang" OFF)
if(NOT ROSTRUM_FUZZ)
    return()
endif()

# The engine's folder under test is compiled again, with instrumentation, and takes the place of the library's own.
function(rostrum_add_fuzzer target source folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/${folder}/*.cpp)
    add_executable(${target} ${source} ${sources})
    set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${checks} -O1 -g1)
    target_link_options(${target} PRIVATE ${checks})
    target_link_libraries(${target} PRIVATE test-support)
endfunction()

rostrum_add_fuzzer(fuzz-map FuzzMap.cpp tilemap)
target_compile_definitions(fuzz-map PRIVATE ROSTRUM_TEST_MAPS="${PROJECT_SOURCE_DIR}/tests/tilemap/maps")
rostrum_add_fuzzer(fuzz-svg-path FuzzSvgPath.cpp geometry)
