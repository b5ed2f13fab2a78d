# Builds for 64-bit Windows, with MinGW: cmake -B build-windows --toolchain cmake/toolchains/windows.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triplet x86_64-w64-mingw32)

# Debian has two compilers, and only the one for POSIX threads has std::thread.
find_program(CMAKE_C_COMPILER NAMES ${triplet}-gcc-posix ${triplet}-gcc)
find_program(CMAKE_CXX_COMPILER NAMES ${triplet}-g++-posix ${triplet}-g++)
if(NOT CMAKE_CXX_COMPILER)
    message(FATAL_ERROR "There is no ${triplet}-g++ on the path. Install MinGW-w64, or let ./run needs windows do it.")
endif()
set(CMAKE_RC_COMPILER ${triplet}-windres)
find_program(CMAKE_CROSSCOMPILING_EMULATOR wine DOC "What runs the tests")

set(ROSTRUM_LIBRARIES_FROM_SOURCE ON)

# A program needs no DLL but Windows' own, and has as much stack as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")

# This system's own libraries must not be found, but those that the user names may.
set(CMAKE_FIND_ROOT_PATH /usr/${triplet})
foreach(prefix ${CMAKE_PREFIX_PATH})
    get_filename_component(prefix ${prefix} ABSOLUTE)
    list(APPEND CMAKE_FIND_ROOT_PATH ${prefix})
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
