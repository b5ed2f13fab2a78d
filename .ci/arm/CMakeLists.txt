# The renderer and its tests alone. Of the libraries only Highway has to be built for the target, so this can be
# cross-compiled with no Arm system at hand.
cmake_minimum_required(VERSION 3.22)
project(RostrumOnArm LANGUAGES CXX)
set(root ${PROJECT_SOURCE_DIR}/../..)
set(gtest /usr/src/googletest/googletest)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)
add_subdirectory(${root}/math math)

add_executable(test-render ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc ${root}/tests/support/Support.cpp)
set_target_properties(test-render PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(folder engine/core engine/camera engine/geometry engine/image engine/canvas engine/raster engine/render tests/render)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(ImageFile|Png)[^/]*$")
    target_sources(test-render PRIVATE ${sources})
    if(NOT folder STREQUAL engine/raster)  # each kernel file includes itself once for each SIMD target
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endif()
endforeach()
target_include_directories(test-render PRIVATE ${root}/engine ${root}/engine/include ${root}/tests ${gtest}
    ${gtest}/include ${HIGHWAY}/include)
target_compile_definitions(test-render PRIVATE FMT_HEADER_ONLY)
target_compile_options(test-render PRIVATE -O2 -fno-math-errno -Wno-psabi)
target_link_libraries(test-render PRIVATE Rostrum::math ${HIGHWAY}/lib/aarch64-linux-gnu/libhwy.so)
