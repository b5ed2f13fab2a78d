# Packs a program so that it can be handed to others: a folder for a web host, or a zip for Windows.
#
#     rostrum_pack(TARGET [ASSETS folder] [TITLE text] [FONTS family...] [DESTINATION path])
#
# The program finds the assets with FindAssets("TARGET"). FONTS names installed fonts that it is to take to a browser.
# The result is in `packages` in the build folder. On any other system, the assets are only put beside the program.
include(${CMAKE_CURRENT_LIST_DIR}/Assets.cmake)
if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/PackForWeb.cmake)
elseif(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/PackForWindows.cmake)
endif()

function(rostrum_pack target)
    cmake_parse_arguments(PARSE_ARGV 1 pack "" "ASSETS;TITLE;DESTINATION" FONTS)
    if(pack_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "rostrum_pack does not know \"${pack_UNPARSED_ARGUMENTS}\". After the program's name it "
            "takes ASSETS with one folder, TITLE, FONTS and DESTINATION.")
    endif()
    if(pack_ASSETS)
        cmake_path(ABSOLUTE_PATH pack_ASSETS)
        if(NOT IS_DIRECTORY ${pack_ASSETS})
            message(FATAL_ERROR "rostrum_pack: ${pack_ASSETS} is no folder. Name the one that holds the assets.")
        endif()
        rostrum_add_assets(${target} ${pack_ASSETS})
    endif()
    if(NOT pack_TITLE)
        set(pack_TITLE ${target})
    endif()

    if(EMSCRIPTEN)
        rostrum_pack_for_web(${target})
    elseif(WIN32)
        rostrum_pack_for_windows(${target})
    endif()
endfunction()

# Makes TARGET-pack, which builds `file`. It is built by default if the program is.
function(rostrum_add_pack_target target file)
    get_target_property(excluded ${target} EXCLUDE_FROM_ALL)
    if(excluded)
        add_custom_target(${target}-pack DEPENDS ${file})
    else()
        add_custom_target(${target}-pack ALL DEPENDS ${file})
    endif()
endfunction()
