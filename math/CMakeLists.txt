add_library(rostrum_math INTERFACE)
add_library(Rostrum::math ALIAS rostrum_math)
set_target_properties(rostrum_math PROPERTIES EXPORT_NAME math)
target_compile_features(rostrum_math INTERFACE cxx_std_20)
target_include_directories(rostrum_math INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Fused multiply-add rounds differently and only some CPUs have it, so pixels would vary by machine.
# The math is inline, so the flag has to reach its users.
if(MSVC)
    target_compile_options(rostrum_math INTERFACE $<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/fp:precise>)
    # The headers and the text that a program draws are UTF-8, and <windows.h> must leave std::min and std::max alone.
    target_compile_options(rostrum_math INTERFACE /utf-8)
    target_compile_definitions(rostrum_math INTERFACE NOMINMAX=)
else()
    target_compile_options(rostrum_math INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
endif()
