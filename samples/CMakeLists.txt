# A sample is one file: NAME.cpp here becomes the program NAME.
file(GLOB samples CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)  # a page has no SDL
    list(FILTER samples EXCLUDE REGEX "/own-window.cpp$")
endif()
foreach(source ${samples})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE Rostrum::engine $<TARGET_NAME_IF_EXISTS:RostrumLibrary::sdl2>)  # for own-window
    rostrum_warnings(${name})
endforeach()

# The map's reader needs the JSON library, which is all headers.
rostrum_add_assets(world-map data)
target_link_libraries(world-map PRIVATE RostrumLibrary::json)

add_subdirectory(board)
add_subdirectory(game)
add_subdirectory(platformer)
add_subdirectory(lessons)
add_subdirectory(figures)
