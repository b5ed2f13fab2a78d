# The renderer and its tests alone. Of the libraries only Highway has to be built for the target, so this can be
# cross-compiled with no Arm system at hand.
cmake_minimum_required(VERSION 3.22)
project(RostrumOnArm LANGUAGES CXX)
set(root ${PROJECT_SOURCE_DIR}/../..)
set(gtest /usr/src/googletest/googletest)
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)
add_subdirectory(${root}/math math)

file(GLOB engine CONFIGURE_DEPENDS ${root}/engine/core/*.cpp ${root}/engine/camera/*.cpp ${root}/engine/geometry/*.cpp
    ${root}/engine/image/*.cpp ${root}/engine/raster/*.cpp ${root}/engine/render/*.cpp)
list(FILTER engine EXCLUDE REGEX "/ImageFile[^/]*$")
file(GLOB tests CONFIGURE_DEPENDS ${root}/tests/render/*.cpp ${root}/tests/support/Support.cpp)
list(APPEND tests ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
set_source_files_properties(${tests} PROPERTIES COMPILE_OPTIONS -O1)

add_executable(test-render ${engine} ${tests})
target_include_directories(test-render PRIVATE ${root}/engine ${root}/engine/include ${root}/tests ${gtest}
    ${gtest}/include ${HIGHWAY}/include)
target_compile_definitions(test-render PRIVATE FMT_HEADER_ONLY)
target_compile_options(test-render PRIVATE -fno-math-errno -Wno-psabi)
target_link_libraries(test-render PRIVATE Rostrum::math ${HIGHWAY}/lib/aarch64-linux-gnu/libhwy.so)
