rostrum_add_tests()

# What a user's compiler would be given, and SDL's headers for the examples that reach past the window.
set(includes ${PROJECT_SOURCE_DIR}/math/include ${PROJECT_SOURCE_DIR}/engine/include ${RostrumLibraries_INCLUDE_DIRS})
list(JOIN includes "' -I'" includes)
target_compile_definitions(test-project PRIVATE "PROJECT_FOLDER=\"${PROJECT_SOURCE_DIR}\""
    "COMPILER_COMMAND=\"'${CMAKE_CXX_COMPILER}' -std=c++20 -I'${includes}'\"")
