# Windows' half of rostrum_pack, whose pack_* variables it reads. The zip holds one folder:
#
#     NAME/NAME.exe
#     NAME/assets/NAME/    its assets
#     NAME/licences.txt
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

function(rostrum_pack_for_windows target)
    rostrum_open_no_console(${target})
    if(NOT pack_DESTINATION)
        set(pack_DESTINATION packages)
    endif()
    cmake_path(ABSOLUTE_PATH pack_DESTINATION BASE_DIRECTORY ${CMAKE_BINARY_DIR})
    set(zip ${pack_DESTINATION}/${target}.zip)
    set(draft ${CMAKE_CURRENT_BINARY_DIR}/${target}-pack)
    set(folder ${draft}/${target})
    file(MAKE_DIRECTORY ${draft})
    rostrum_find_licences(licences)

    set(assets $<TARGET_PROPERTY:${target},ROSTRUM_ASSETS>)
    set(copyAssets ${CMAKE_COMMAND} -E copy_directory ${assets} ${folder}/assets/${target})
    set(strip ${CMAKE_STRIP} ${folder}/$<TARGET_FILE_NAME:${target}>)
    # CMake marks the names in a zip as UTF-8 only if its locale is.
    set(archive ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip ${target})
    add_custom_command(OUTPUT ${zip} COMMENT "Packing ${target}" WORKING_DIRECTORY ${draft} VERBATIM COMMAND_EXPAND_LISTS
        DEPENDS ${target} $<TARGET_PROPERTY:${target},ROSTRUM_ASSET_FILES>
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder} ${pack_DESTINATION}
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${target}> ${licences} ${folder}
        COMMAND "$<$<BOOL:${CMAKE_STRIP}>:${strip}>"
        COMMAND "$<$<BOOL:${assets}>:${copyAssets}>"
        COMMAND ${archive})
    rostrum_add_pack_target(${target} ${zip})
endfunction()

# A click on the program then opens its window alone. It still starts at main().
function(rostrum_open_no_console target)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    if(MSVC)
        target_link_options(${target} PRIVATE /ENTRY:mainCRTStartup)
    endif()
endfunction()
