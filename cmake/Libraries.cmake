# Builds the engine's libraries from their sources, for a system that has no packages of them: the browser, or Windows.
# Each has a recipe in libraries/, which rostrum_find_library reads when a part first needs it.
enable_language(C)
include(${CMAKE_CURRENT_LIST_DIR}/CacheFolder.cmake)
set(ROSTRUM_SOURCES ${RostrumCacheFolder}/sources CACHE PATH "Holds each library's source, under its name in Debian")

# Sets `source` to the folder of a Debian source package, and fetches it if it is not there.
# After the name, "newer" asks for the next release's package where this one's is too old.
function(rostrum_get_source package)
    string(JOIN - folder ${ROSTRUM_SOURCES}/${package} ${ARGN})
    file(LOCK ${ROSTRUM_SOURCES}/.lock GUARD FUNCTION)  # another build may be fetching the same
    if(NOT EXISTS ${folder})
        message(STATUS "Fetching the source of ${package}")
        execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libraries/fetch-source.sh ${ROSTRUM_SOURCES} ${package}
            ${ARGN} ERROR_VARIABLE complaint)
    endif()
    if(NOT EXISTS ${folder})
        message(FATAL_ERROR "Could not fetch the source of ${package} with apt and dpkg-dev:\n${complaint}\n"
            "Without them, unpack that library's own release as ${folder}.")
    endif()
    set_property(GLOBAL APPEND PROPERTY ROSTRUM_USED_SOURCES ${folder})
    set(source ${folder} PARENT_SCOPE)
endfunction()

# Makes RostrumLibrary::NAME from the folder `source`, to which all paths are relative.
#   SOURCES   patterns of files; without any, the library is all headers
#   EXCLUDE   a regular expression for those to leave out
#   INCLUDE   folders of headers. `generated`, the recipe's own folder in the build, is always one.
#   DEFINE    macros for its own sources
#   USES      other libraries
#   UNITY     its sources can be compiled as one, which is much quicker
function(rostrum_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library UNITY EXCLUDE "SOURCES;INCLUDE;DEFINE;USES")
    set(target rostrum_library_${name})
    set(scope INTERFACE)
    if(library_SOURCES)
        set(scope PUBLIC)
        rostrum_add_library_sources()
    else()
        add_library(${target} INTERFACE)
    endif()
    add_library(RostrumLibrary::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    set_property(GLOBAL APPEND PROPERTY ROSTRUM_BUILT_LIBRARIES ${target})

    file(MAKE_DIRECTORY ${generated})
    foreach(folder ${generated} ${library_INCLUDE})
        cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${source} NORMALIZE)
        target_include_directories(${target} SYSTEM ${scope} $<BUILD_INTERFACE:${folder}>)
    endforeach()
    foreach(used ${library_USES})
        rostrum_find_library(${used})
        target_link_libraries(${target} ${scope} RostrumLibrary::${used})
    endforeach()
endfunction()

# The part of rostrum_add_library for one that is not all headers.
function(rostrum_add_library_sources)
    set(files "")
    foreach(pattern ${library_SOURCES})
        cmake_path(ABSOLUTE_PATH pattern BASE_DIRECTORY ${source})
        file(GLOB matches ${pattern})
        if(NOT matches)
            message(FATAL_ERROR "There is no ${pattern}, so the recipe for ${name} does not fit this version of it.")
        endif()
        list(APPEND files ${matches})
    endforeach()
    if(library_EXCLUDE)
        list(FILTER files EXCLUDE REGEX "${library_EXCLUDE}")
    endif()
    add_library(${target} STATIC EXCLUDE_FROM_ALL ${files})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} UNITY_BUILD ${library_UNITY} UNITY_BUILD_BATCH_SIZE 0
        EXPORT_COMPILE_COMMANDS OFF CXX_STANDARD 20)
    target_compile_definitions(${target} PRIVATE NDEBUG ${library_DEFINE})
    # They are optimised in any build, as a system's own would be: for size, where they have to be downloaded.
    target_compile_options(${target} PRIVATE -w $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O2>)
endfunction()

function(rostrum_build_library name)
    set(generated ${PROJECT_BINARY_DIR}/libraries/${name})
    include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libraries/${name}.cmake)
endfunction()
