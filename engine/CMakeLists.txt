add_library(rostrum_engine STATIC)
add_library(Rostrum::engine ALIAS rostrum_engine)
set_target_properties(rostrum_engine PROPERTIES EXPORT_NAME engine OUTPUT_NAME rostrum POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD_MODE GROUP)
rostrum_warnings(rostrum_engine)
target_include_directories(rostrum_engine
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rostrum_engine PUBLIC Rostrum::math PRIVATE PkgConfig::RostrumLibraries Threads::Threads)

# Lets sqrt be one instruction and a library's own calls be inlined. Neither changes a result.
target_compile_options(rostrum_engine PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno -fno-semantic-interposition>)

target_compile_definitions(rostrum_engine PRIVATE $<$<BOOL:${ROSTRUM_ASSERTIONS}>:ROSTRUM_ASSERTIONS>)

# Every source file in a folder is part of the engine. A unity build compiles a folder at a time.
foreach(folder core camera input geometry image canvas raster render text tilemap mesh files platform scene)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(rostrum_engine PRIVATE ${sources})
    if(NOT folder STREQUAL raster)  # each kernel file includes itself once for each SIMD target
        foreach(source ${sources})
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}-${group})
        endforeach()
    endif()
endforeach()
