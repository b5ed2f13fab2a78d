add_executable(game main.cpp Actors.cpp Art.cpp Game.cpp)
target_link_libraries(game PRIVATE Rostrum::engine)
rostrum_add_assets(game assets)
rostrum_warnings(game)
