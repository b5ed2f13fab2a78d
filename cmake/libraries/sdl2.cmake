# SDL 2 for Windows, as its own SDL_config_windows.h describes it. Of its renderers, Direct3D 9 and OpenGL are enough.
rostrum_get_source(libsdl2)
set(folders . atomic cpuinfo events file hidapi libm stdlib core/windows filesystem/windows loadso/windows
    audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm
    joystick joystick/hidapi joystick/virtual joystick/windows
    render render/direct3d render/opengl render/software
    video video/dummy video/windows video/yuv2rgb sensor/dummy)
foreach(subsystem haptic locale misc power sensor thread timer)
    list(APPEND folders ${subsystem} ${subsystem}/windows)
endforeach()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")

# Stand-ins for three of the compiler's headers. From the first, SDL would conclude that there are headers which MinGW
# lacks. The other two would take four fifths of the time, for vector instructions that SDL does not use.
file(CONFIGURE OUTPUT ${generated}/stand-ins/winsdkver.h CONTENT "")
file(CONFIGURE OUTPUT ${generated}/stand-ins/immintrin.h CONTENT "#include <pmmintrin.h>\n")
file(CONFIGURE OUTPUT ${generated}/stand-ins/x86intrin.h CONTENT "#include <pmmintrin.h>\n")

# Without dlopen SDL leaves out its table of every function, which would link all of it into each program.
rostrum_add_library(sdl2 SOURCES ${folders} src/thread/generic/SDL_syscond.c INCLUDE include
    DEFINE HAVE_LIBC=1 DYNAPI_NEEDS_DLOPEN SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL_ES2=0)
target_include_directories(rostrum_library_sdl2 SYSTEM PRIVATE ${generated}/stand-ins ${source}/src/video/khronos
    INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/SDL2>)
target_compile_definitions(rostrum_library_sdl2 INTERFACE SDL_MAIN_HANDLED)  # or SDL.h would rename main()
target_link_libraries(rostrum_library_sdl2 INTERFACE gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
if(ROSTRUM_INSTALL)  # a program may call SDL itself
    install(DIRECTORY ${source}/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/SDL2 FILES_MATCHING PATTERN *.h)
endif()
