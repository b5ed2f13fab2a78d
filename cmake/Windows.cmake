# What the engine's parts need of Windows.
target_link_libraries(rostrum_draw PRIVATE synchronization)
if(TARGET rostrum_text)
    target_link_libraries(rostrum_text PRIVATE dwrite)
endif()

# On Windows, GCC keeps wide vectors on a stack that it aligns to only 16 bytes, so no move may rely on more.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(rostrum_draw PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# Nothing calls the manifest or the console's set-up, so a linker would not take them from a library. They are objects
# that each program links, unless it sets the property ROSTRUM_OWN_STARTUP.
if(TARGET rostrum_window)
    set(startup ${PROJECT_SOURCE_DIR}/engine/platform/windows/startup)
    add_library(rostrum_startup OBJECT ${startup}/Console.cpp)
    target_compile_features(rostrum_startup PRIVATE cxx_std_20)
    set_target_properties(rostrum_startup PROPERTIES EXPORT_NAME startup UNITY_BUILD OFF)
    rostrum_warnings(rostrum_startup)
    set(objects $<TARGET_OBJECTS:$<TARGET_NAME:rostrum_startup>>)
    set(isProgram $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    set(isWanted $<AND:${isProgram},$<NOT:$<BOOL:$<TARGET_PROPERTY:ROSTRUM_OWN_STARTUP>>>>)
    target_sources(rostrum_window INTERFACE $<${isWanted}:${objects}>)
    target_link_libraries(rostrum_window PRIVATE gdi32)
    if(MSVC)  # its linker merges manifests itself
        target_sources(rostrum_window INTERFACE $<BUILD_INTERFACE:$<${isWanted}:${startup}/Program.manifest>>)
    else()
        target_sources(rostrum_startup PRIVATE ${startup}/Program.rc)
        set_source_files_properties(${startup}/Program.rc PROPERTIES OBJECT_DEPENDS ${startup}/Program.manifest)
    endif()
endif()
