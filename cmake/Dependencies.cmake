# What the engine stands on. All of it comes from system packages. An installed Rostrum reads this file too.
set(RostrumLibraries_NAMES
    fmt libhwy>=1.0.3 sdl2 stb libturbojpeg libwebp libwebpdemux libisal libzstd pugixml nlohmann_json freetype2 harfbuzz
    fribidi libunibreak fontconfig tinyobjloader)

find_package(PkgConfig QUIET)
find_package(Threads QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(RostrumLibraries QUIET IMPORTED_TARGET GLOBAL ${RostrumLibraries_NAMES})
endif()

if(NOT RostrumLibraries_FOUND)
    set(RostrumLibraries_ADVICE "Rostrum's engine needs development files that pkg-config does not find:")
    foreach(library ${RostrumLibraries_NAMES})
        string(REPLACE ">=" " >= " library ${library})
        execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --exists ${library} RESULT_VARIABLE failed ERROR_QUIET)
        if(failed)
            string(APPEND RostrumLibraries_ADVICE " ${library}")
        endif()
    endforeach()
    string(APPEND RostrumLibraries_ADVICE ".")
endif()
