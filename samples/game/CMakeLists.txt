add_executable(game main.cpp Actors.cpp Art.cpp Game.cpp)
target_link_libraries(game PRIVATE Rostrum::engine)
# The whole path, so that the game runs from any working directory.
target_compile_definitions(game PRIVATE "GAME_ASSETS=u8\"${CMAKE_CURRENT_SOURCE_DIR}/assets\"")
rostrum_warnings(game)
