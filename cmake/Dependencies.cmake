# What the engine stands on. All of it comes from system packages.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(RostrumLibraries REQUIRED IMPORTED_TARGET GLOBAL
    fmt libhwy sdl2 stb libdeflate libzstd pugixml nlohmann_json freetype2 harfbuzz raqm fontconfig
    tinyobjloader)
