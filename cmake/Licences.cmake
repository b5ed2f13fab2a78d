# Sets `result` to a file with the licences of Rostrum and of the libraries that were built from source. A program that
# links them statically has to carry these with it.
function(rostrum_find_licences result)
    set(file ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/licences.txt)  # an installed Rostrum has it
    if(NOT EXISTS ${file})
        set(file ${CMAKE_BINARY_DIR}/rostrum-licences/licences.txt)
        rostrum_write_licences(${file})
    endif()
    set(${result} ${file} PARENT_SCOPE)
endfunction()

function(rostrum_write_licences file)
    file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../LICENSE licences)
    get_property(sources GLOBAL PROPERTY ROSTRUM_USED_SOURCES)
    list(FILTER sources EXCLUDE REGEX /googletest$)
    list(REMOVE_DUPLICATES sources)
    if(MINGW)  # for its C and thread libraries
        list(APPEND sources /usr/share/doc/mingw-w64-common)
    endif()
    foreach(source ${sources})
        cmake_path(GET source FILENAME library)
        file(GLOB notices LIST_DIRECTORIES false ${source}/debian/copyright ${source}/copyright ${source}/LICENSE*
            ${source}/COPYING*)
        foreach(notice ${notices})
            file(READ ${notice} text)
            string(APPEND licences "\n\n======== ${library} ========\n\n${text}")
        endforeach()
    endforeach()
    file(WRITE ${file} "${licences}")
endfunction()
