find_package(GTest REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test-support STATIC ${support})
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(test-support PUBLIC Rostrum::engine PkgConfig::RostrumLibraries GTest::gmock GTest::gtest_main)
# Tests spend their time in the engine and in the compiler, so their own code is barely optimised.
target_compile_options(test-support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
rostrum_warnings(test-support)

# Makes the program test-FOLDER from the calling folder's sources. The arguments are its oracles' libraries.
function(rostrum_add_tests)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE test-support ${ARGN})
    rostrum_warnings(test-${folder})
    gtest_discover_tests(test-${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${folder})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder ${folders})
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
