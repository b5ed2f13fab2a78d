# Builds for the browser, with Emscripten: cmake -B build-web --toolchain cmake/toolchains/web.cmake
include(${CMAKE_CURRENT_LIST_DIR}/../CacheFolder.cmake)

# The one that ./run has installed comes first, since it does that only if the one on the path will not do.
find_program(ROSTRUM_EM_CONFIG em-config HINTS ${RostrumCacheFolder}/emscripten/bin NO_CMAKE_FIND_ROOT_PATH)
if(NOT ROSTRUM_EM_CONFIG)
    message(FATAL_ERROR "There is no emcc on the path. Install Emscripten 4 or later, or let ./run needs web do it.")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ROSTRUM_EM_CONFIG)
execute_process(COMMAND ${ROSTRUM_EM_CONFIG} EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE EMSCRIPTEN_ROOT_PATH OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ROSTRUM_EM_CONFIG} NODE_JS OUTPUT_VARIABLE node COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "[^]['\n]+" node "${node}")  # it prints a list, as Python writes one
set(CMAKE_CROSSCOMPILING_EMULATOR ${node} CACHE FILEPATH "What runs the tests")
include(${EMSCRIPTEN_ROOT_PATH}/cmake/Modules/Platform/Emscripten.cmake)
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
    message(FATAL_ERROR "Emscripten ${EMSCRIPTEN_VERSION} is too old. Install 4 or later, or let ./run needs web do it.")
endif()

set(ROSTRUM_LIBRARIES_FROM_SOURCE ON)

# All the code of a program must agree on how exceptions and longjmp unwind.
set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
# Every byte has to be downloaded.
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -Oz CACHE STRING "")
# Memory may grow to 2 GB, the default. Beyond that, sizes would overflow a ptrdiff_t.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check")
# A trial link would first build a second set of Emscripten's own libraries, which takes a minute.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
