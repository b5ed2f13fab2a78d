rostrum_add_tests(Rostrum::engine)

# What a user's compiler would be given, and SDL's headers for the examples that reach past the window.
set(ours "-I'${PROJECT_SOURCE_DIR}/math/include' -I'${PROJECT_SOURCE_DIR}/engine/include'")
set(sdl "-I'$<JOIN:$<TARGET_PROPERTY:RostrumLibrary::sdl2,INTERFACE_INCLUDE_DIRECTORIES>,' -I'>'")
target_compile_definitions(test-project PRIVATE "PROJECT_FOLDER=\"${PROJECT_SOURCE_DIR}\""
    "COMPILER_COMMAND=\"'${CMAKE_CXX_COMPILER}' -std=c++20 ${ours} ${sdl}\"")
