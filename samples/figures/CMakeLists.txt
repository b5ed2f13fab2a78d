# Diagrams for the manual. docs/images/draw.sh builds and runs them.
add_executable(figure-tile EXCLUDE_FROM_ALL tile.cpp)
target_link_libraries(figure-tile PRIVATE Rostrum::engine)
rostrum_warnings(figure-tile)
