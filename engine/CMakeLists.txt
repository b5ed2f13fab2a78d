# Makes the library Rostrum::PART of every source file in the folders given and below them, less those that an earlier
# part has taken. cmake/Dependencies.cmake says what each part links to.
function(rostrum_add_part part)
    if(NOT part IN_LIST RostrumParts_USABLE)
        return()
    endif()
    set(target rostrum_${part})
    add_library(${target} STATIC)
    add_library(Rostrum::${part} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${part} OUTPUT_NAME rostrum-${part}
        UNITY_BUILD_MODE GROUP)
    if(NOT EMSCRIPTEN)  # where it would only make the code larger
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    rostrum_warnings(${target})
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    list(TRANSFORM RostrumPart_${part}_USES PREPEND Rostrum:: OUTPUT_VARIABLE parts)
    list(TRANSFORM RostrumPart_${part}_LIBRARIES PREPEND RostrumLibrary:: OUTPUT_VARIABLE libraries)
    target_link_libraries(${target} PUBLIC ${parts} PRIVATE ${libraries} Threads::Threads)
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${ROSTRUM_ASSERTIONS}>:ROSTRUM_ASSERTIONS>)

    if(CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang)$" AND NOT MSVC)
        # Lets sqrt be one instruction and a library's own calls be inlined. Neither changes a result.
        target_compile_options(${target} PRIVATE -fno-math-errno $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-fno-semantic-interposition>)
    endif()
    # Unoptimised SIMD code is too slow to watch, and whoever debugs a game is seldom debugging its renderer.
    if(ROSTRUM_OPTIMIZE_IN_DEBUG AND NOT PROJECT_IS_TOP_LEVEL AND RostrumTakesGnuFlags)
        target_compile_options(${target} PRIVATE $<$<OR:$<CONFIG:Debug>,$<CONFIG:>>:-O3>)
    endif()

    # A browser has to download the code, so it is compiled for size, but for the busiest kernels.
    if(EMSCRIPTEN AND NOT part STREQUAL scene)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<STREQUAL:${part},window>,-Oz,-Os>>)
        file(GLOB_RECURSE kernels raster/*.cpp)
        list(FILTER kernels EXCLUDE REGEX "/raster/.*(triangles/|Blur|Gradient|Supersample|Opacity|Prepared|Masks)")
        set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
    endif()

    foreach(folder ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(REMOVE_ITEM sources ${takenSources})
        list(APPEND takenSources ${sources})
        target_sources(${target} PRIVATE ${sources})
        rostrum_group_by_folder(${sources})
    endforeach()
    set(takenSources ${takenSources} PARENT_SCOPE)
endfunction()

# A unity build compiles a folder at a time.
function(rostrum_group_by_folder)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder)
        if(NOT folder MATCHES "^raster")  # each kernel file includes itself once for each SIMD target
            string(REPLACE / - group ${folder})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()

# Each system has one source of fonts and one display. The others' files count as taken.
if(EMSCRIPTEN)
    set(ours "/(BrowserFonts|browser/[^/]+)[.]cpp$")
elseif(WIN32)
    set(ours "/(WindowsFonts|(sdl|windows)/[^/]+)[.]cpp$")
else()
    set(ours "/(Fontconfig|sdl/[^/]+)[.]cpp$")
endif()
file(GLOB_RECURSE takenSources CONFIGURE_DEPENDS text/system/*.cpp platform/browser/*.cpp platform/sdl/*.cpp
    platform/windows/*.cpp)
list(FILTER takenSources EXCLUDE REGEX ${ours})

rostrum_add_part(draw core camera input geometry image primitives canvas raster render mesh)
rostrum_add_part(text text)
rostrum_add_part(images files/images)
rostrum_add_part(scene tilemap sprites scene)
rostrum_add_part(files files)
rostrum_add_part(window platform)
if(WIN32)
    include(../cmake/Windows.cmake)
endif()

# The sum of the parts has no code of its own. Naming a file makes it a target that can be built.
if(engine IN_LIST RostrumParts_USABLE)
    add_library(rostrum_engine INTERFACE include/rostrum/engine.h)
    add_library(Rostrum::engine ALIAS rostrum_engine)
    set_target_properties(rostrum_engine PROPERTIES EXPORT_NAME engine)
    list(TRANSFORM RostrumPart_engine_USES PREPEND rostrum_ OUTPUT_VARIABLE parts)
    target_link_libraries(rostrum_engine INTERFACE ${parts})
    add_dependencies(rostrum_engine ${parts})
endif()

# Another project builds only the parts that it links to.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT ROSTRUM_INSTALL)
    list(TRANSFORM RostrumParts_USABLE PREPEND rostrum_ OUTPUT_VARIABLE parts)
    set_target_properties(${parts} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
