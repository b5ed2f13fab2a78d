# The rostrum command. Like any other program, it sees only the engine's public headers.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(rostrum ${sources})
if(WIN32)  # the macros of <windows.h> must not reach the other files
    set_source_files_properties(FileWatcher.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_include_directories(rostrum PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rostrum PRIVATE Rostrum::engine RostrumLibrary::fmt RostrumLibrary::json)
target_compile_definitions(rostrum PRIVATE ROSTRUM_VERSION="${PROJECT_VERSION}")
rostrum_warnings(rostrum)
