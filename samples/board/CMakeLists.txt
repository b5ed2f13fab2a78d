add_executable(board main.cpp Board.cpp Editor.cpp Minimap.cpp Note.cpp Toolbar.cpp Topics.cpp)
target_link_libraries(board PRIVATE Rostrum::engine)
set_target_properties(board PROPERTIES ROSTRUM_FONTS Inter)  # for the browser
rostrum_warnings(board)
