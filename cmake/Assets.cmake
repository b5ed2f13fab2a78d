# Puts what `folder` holds where the program `target` finds it with FindAssets("TARGET"): in assets/TARGET beside the
# program, or among the files that a page downloads. Each build copies the files that have changed.
function(rostrum_add_assets target folder)
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set_target_properties(${target} PROPERTIES ROSTRUM_ASSETS ${folder} ROSTRUM_ASSET_FILES "${paths}")
    if(EMSCRIPTEN)  # rostrum_pack takes them from those properties
        return()
    endif()

    # $<TARGET_FILE_DIR> may not name an output, so the program's folder is worked out here.
    get_target_property(programFolder ${target} RUNTIME_OUTPUT_DIRECTORY)
    if(NOT programFolder)
        get_target_property(programFolder ${target} BINARY_DIR)
    endif()
    if(CMAKE_CONFIGURATION_TYPES AND NOT programFolder MATCHES "\\$<")
        string(APPEND programFolder /$<CONFIG>)
    endif()

    set(copies "")
    foreach(file ${files})
        set(copy ${programFolder}/assets/${target}/${file})
        add_custom_command(OUTPUT ${copy} DEPENDS ${folder}/${file} COMMENT "Copying ${file}" VERBATIM
            COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${file} ${copy})
        list(APPEND copies ${copy})
    endforeach()
    add_custom_target(${target}-assets DEPENDS ${copies})
    add_dependencies(${target} ${target}-assets)
endfunction()
