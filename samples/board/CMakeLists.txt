add_executable(board main.cpp Board.cpp Editor.cpp Minimap.cpp Note.cpp Toolbar.cpp Topics.cpp)
target_link_libraries(board PRIVATE Rostrum::engine)
rostrum_warnings(board)
