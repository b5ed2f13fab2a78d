file(GLOB sources CONFIGURE_DEPENDS *.cpp scenes/*.cpp)
add_executable(rostrum-bench ${sources} painters/Painter.cpp painters/Peer.cpp painters/RostrumPainter.cpp
    painters/SdlPainter.cpp)
target_include_directories(rostrum-bench PRIVATE . .. ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(rostrum-bench PRIVATE Rostrum::engine CLI11::CLI11 ${engineLibraries})
rostrum_warnings(rostrum-bench)
# These are long to compile and are never timed.
set_source_files_properties(Options.cpp Result.cpp Catalogue.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

# A peer takes part if it is installed.
function(rostrum_add_peer name library)
    if(TARGET ${library})
        string(TOUPPER ROSTRUM_HAS_${name} definition)
        target_sources(rostrum-bench PRIVATE painters/${name}Painter.cpp)
        target_link_libraries(rostrum-bench PRIVATE ${library})
        set_property(SOURCE Contender.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${definition})
    else()
        message(STATUS "The benchmark will run without ${name}, which is not installed")
    endif()
endfunction()

find_package(Qt5 QUIET COMPONENTS Widgets)
rostrum_add_peer(Qt Qt5::Widgets)
pkg_check_modules(CairoPeer QUIET IMPORTED_TARGET cairo-ft fontconfig)
rostrum_add_peer(Cairo PkgConfig::CairoPeer)
find_package(blend2d QUIET)
rostrum_add_peer(Blend2D blend2d::blend2d)
rostrum_add_peer(Mesa PkgConfig::OSMesa)

# Debian's OpenCV has a CMake package only if all its modules are installed, and the benchmark needs two.
find_path(OpenCvPeer_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OpenCvPeer_CORE opencv_core)
find_library(OpenCvPeer_IMGPROC opencv_imgproc)
if(OpenCvPeer_HEADERS AND OpenCvPeer_CORE AND OpenCvPeer_IMGPROC)
    add_library(OpenCvPeer INTERFACE IMPORTED)
    target_include_directories(OpenCvPeer INTERFACE ${OpenCvPeer_HEADERS})
    target_link_libraries(OpenCvPeer INTERFACE ${OpenCvPeer_IMGPROC} ${OpenCvPeer_CORE})
endif()
rostrum_add_peer(OpenCv OpenCvPeer)
