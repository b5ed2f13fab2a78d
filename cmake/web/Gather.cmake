# Fills the folder of `page` with all that the program `name` needs. PackForWeb.cmake sets the variables.
#
#     NAME.js, NAME.wasm   the program
#     NAME.files.txt       the files that are downloaded before it starts
#     assets/NAME/         its assets
#     rostrum/             the page's modules, the fonts and the licences, which the programs of one folder share
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/Fonts.cmake)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
cmake_path(GET page PARENT_PATH folder)
file(MAKE_DIRECTORY ${folder}/rostrum)
cmake_path(GET CMAKE_SCRIPT_MODE_FILE PARENT_PATH scratch)
file(LOCK ${scratch}/packing.lock)  # programs that share a folder may be packed at the same time

cmake_path(REPLACE_EXTENSION program LAST_ONLY wasm OUTPUT_VARIABLE code)
file(COPY_FILE ${program} ${folder}/${name}.js)
file(COPY_FILE ${code} ${folder}/${name}.wasm)

# Comments and indentation are half of the page's modules.
file(GLOB modules ${root}/engine/platform/browser/page/*.js)
foreach(module ${modules})
    file(READ ${module} text)
    string(REGEX REPLACE "/[*][*]([^*]|[*][^/])*[*]/|[\n ]// [^\n]*" "" text "\n${text}")
    string(REGEX REPLACE "\n[\n ]+" "\n" text "${text}")
    cmake_path(GET module FILENAME file)
    file(WRITE ${folder}/rostrum/${file} "${text}")
endforeach()

set(files "")
file(REMOVE_RECURSE ${folder}/assets/${name})
if(assets)
    # Many hosts refuse to serve a name that starts with a dot.
    file(GLOB_RECURSE paths FOLLOW_SYMLINKS RELATIVE ${assets} ${assets}/*)
    list(FILTER paths EXCLUDE REGEX "(^|/)[.]")
    foreach(path ${paths})
        configure_file(${assets}/${path} ${folder}/assets/${name}/${path} COPYONLY NO_SOURCE_PERMISSIONS)
        string(APPEND files "assets/${name}/${path}\n")
    endforeach()
endif()

file(STRINGS ${program} drawsText REGEX DownloadFontFile LIMIT_COUNT 1)
if(drawsText)
    rostrum_gather_fonts(${folder}/rostrum/fonts ${name}.txt "${families}")
    string(APPEND files "rostrum/fonts/${name}.txt\n")
endif()
file(WRITE ${folder}/${name}.files.txt "${files}")

file(COPY_FILE ${licences} ${folder}/rostrum/licences.txt)

string(REPLACE & "&amp;" title "${title}")
string(REPLACE < "&lt;" title "${title}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${page} @ONLY)
file(TOUCH ${page})
