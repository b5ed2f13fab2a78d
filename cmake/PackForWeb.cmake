# The browser's half of rostrum_pack, whose pack_* variables it reads. web/Gather.cmake does the work, after each link.
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

function(rostrum_pack_for_web target)
    # The page imports the program as a module, and calls main() itself. With JSPI, main() can wait for a frame.
    target_link_options(${target} PRIVATE -sJSPI -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
        -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=FS,HEAPU32,stringToNewUTF8
        -sINCOMING_MODULE_JS_API=instantiateWasm,preRun,print,printErr -Wno-experimental)
    # A steady frame allocates nothing, so the smaller allocator will do.
    target_link_options(${target} PRIVATE -sMALLOC=emmalloc)
    # A browser that has JSPI needs no stand-ins for older features.
    target_link_options(${target} PRIVATE -sTEXTDECODER=2 -sPOLYFILL=0)

    # A program that has a folder to itself is that folder's first page.
    if(pack_DESTINATION)
        cmake_path(ABSOLUTE_PATH pack_DESTINATION BASE_DIRECTORY ${CMAKE_BINARY_DIR})
        set(page ${pack_DESTINATION}/${target}.html)
    else()
        set(page ${CMAKE_BINARY_DIR}/packages/${target}/index.html)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY ROSTRUM_FONTS ${pack_FONTS})
    rostrum_find_licences(licences)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB scripts CONFIGURE_DEPENDS ${here}/web/* ${here}/../engine/platform/browser/page/*.js)

    set(settings ${CMAKE_CURRENT_BINARY_DIR}/${target}-pack.cmake)
    file(GENERATE OUTPUT ${settings} CONTENT "
        set(name [=[${target}]=])
        set(title [=[${pack_TITLE}]=])
        set(page [=[${page}]=])
        set(program [=[$<TARGET_FILE:${target}>]=])
        set(assets [=[$<TARGET_PROPERTY:${target},ROSTRUM_ASSETS>]=])
        set(families [=[$<TARGET_PROPERTY:${target},ROSTRUM_FONTS>]=])
        set(licences [=[${licences}]=])
        include([=[${here}/web/Gather.cmake]=])\n")
    add_custom_command(OUTPUT ${page} COMMAND ${CMAKE_COMMAND} -P ${settings} COMMENT "Packing ${target}" VERBATIM
        DEPENDS ${target} ${settings} ${scripts} $<TARGET_PROPERTY:${target},ROSTRUM_ASSET_FILES>)
    rostrum_add_pack_target(${target} ${page})
endfunction()
