option(ROSTRUM_FUZZ "Build fuzz-map, the map reader's libFuzzer target; needs Clang" OFF)
if(NOT ROSTRUM_FUZZ)
    return()
endif()

# The sources under test are compiled again, with instrumentation, and take the place of the library's own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/tilemap/*.cpp)
add_executable(fuzz-map FuzzMap.cpp ${sources})
set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz-map PRIVATE ${checks} -O1 -g1)
target_link_options(fuzz-map PRIVATE ${checks})
target_compile_definitions(fuzz-map PRIVATE ROSTRUM_TEST_MAPS="${PROJECT_SOURCE_DIR}/tests/tilemap/maps")
target_link_libraries(fuzz-map PRIVATE test-support)
