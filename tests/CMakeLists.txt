# Tests may call the engine's own libraries.
set(engineLibraries "")
foreach(part ${RostrumParts_USABLE})
    list(APPEND engineLibraries ${RostrumPart_${part}_LIBRARIES})
endforeach()
list(REMOVE_DUPLICATES engineLibraries)
list(TRANSFORM engineLibraries PREPEND RostrumLibrary::)

# The oracles. None is required: the tests that need a missing one are skipped.
find_package(Eigen3 QUIET NO_MODULE)
find_package(PNG QUIET)
find_package(glm QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT ROSTRUM_LIBRARIES_FROM_SOURCE)
    pkg_check_modules(Cairo QUIET IMPORTED_TARGET cairo)
    pkg_check_modules(Clipper QUIET IMPORTED_TARGET polyclipping)
    pkg_check_modules(OSMesa QUIET IMPORTED_TARGET osmesa)
endif()

find_package(CLI11 QUIET)
if(TARGET rostrum_engine AND TARGET CLI11::CLI11)
    add_subdirectory(benchmarks)
endif()

if(ROSTRUM_LIBRARIES_FROM_SOURCE)
    rostrum_find_library(gtest)
else()
    find_package(GTest QUIET)
endif()
if(NOT TARGET GTest::gmock)
    message(STATUS "The tests are left out: they need GoogleTest and GoogleMock")
    return()
endif()
include(GoogleTest)
add_custom_target(tests)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
if(WIN32 OR EMSCRIPTEN)  # it starts programs as POSIX does
    list(FILTER support EXCLUDE REGEX "/Process.cpp$")
endif()
add_library(test-support STATIC ${support})
if(EMSCRIPTEN)  # node runs the tests, on the real files. Above -O1 a link takes ten times as long.
    target_link_options(test-support PUBLIC -O1 -sNODERAWFS -sEXIT_RUNTIME)
    file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/package.json [[{"type": "commonjs"}]])  # unlike the project's own scripts
endif()
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(test-support PUBLIC Rostrum::files $<TARGET_NAME_IF_EXISTS:Rostrum::engine> ${engineLibraries}
    GTest::gmock GTest::gtest_main)
# Tests spend their time in the engine and in the compiler, so their own code is barely optimised.
target_compile_options(test-support PUBLIC $<$<BOOL:${RostrumTakesGnuFlags}>:-Og>)
target_compile_definitions(test-support PUBLIC $<$<BOOL:${ROSTRUM_ASSERTIONS}>:ROSTRUM_ASSERTIONS>)
target_compile_definitions(test-support PRIVATE ROSTRUM_GOLDEN_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/golden")
rostrum_warnings(test-support)

# Makes the program test-FOLDER from the calling folder's sources. The arguments are the targets that it needs, such as
# its oracles. If one is missing, the folder has one skipped test that says so, and the rest of its list file is not read.
macro(rostrum_add_tests)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    foreach(needed ${ARGN})
        if(NOT TARGET ${needed})
            add_test(NAME "${folder}.LeftOutWithout.${needed}" COMMAND ${CMAKE_COMMAND} -E echo "not installed")
            set_tests_properties("${folder}.LeftOutWithout.${needed}" PROPERTIES
                LABELS ${folder} SKIP_REGULAR_EXPRESSION "not installed")
            return()
        endif()
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test-${folder} ${sources})
    target_link_libraries(test-${folder} PRIVATE test-support ${ARGN})
    rostrum_warnings(test-${folder})
    add_dependencies(tests test-${folder})
    gtest_discover_tests(test-${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${folder})
endmacro()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX "/benchmarks/CMakeLists.txt$")
if(EMSCRIPTEN)  # the others need processes or threads
    list(FILTER folders INCLUDE REGEX "/(browser|mesh|render)/CMakeLists.txt$")
endif()
foreach(folder ${folders})
    get_filename_component(folder ${folder} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
