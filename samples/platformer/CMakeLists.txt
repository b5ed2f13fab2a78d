add_executable(platformer main.cpp)
target_link_libraries(platformer PRIVATE Rostrum::engine)
rostrum_add_assets(platformer assets)
rostrum_warnings(platformer)
