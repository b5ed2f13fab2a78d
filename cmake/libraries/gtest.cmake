# GoogleTest and GoogleMock, under the names that find_package would give them.
rostrum_get_source(googletest)
rostrum_add_library(gtest SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googletest/src/gtest_main.cc
    INCLUDE googletest googletest/include googlemock googlemock/include)
target_compile_options(rostrum_library_gtest PRIVATE -O0)  # it compiles three times as fast
add_library(GTest::gmock ALIAS rostrum_library_gtest)
add_library(GTest::gtest_main ALIAS rostrum_library_gtest)
