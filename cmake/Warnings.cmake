# True for GCC, Clang and Apple's Clang, but not for clang-cl, which takes the flags of MSVC.
set(RostrumTakesGnuFlags OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    set(RostrumTakesGnuFlags ON)
endif()

# The warnings that all of Rostrum's own code is held to. They never reach a user's code.
function(rostrum_warnings target)
    if(RostrumTakesGnuFlags)
        # Options are structs with defaults, so leaving a field out is the intended use.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers $<$<BOOL:${ROSTRUM_STRICT}>:-Werror>)
        if(EMSCRIPTEN)  # an index that is worked out in 64 bits, so as not to overflow, is still below the array's size
            target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
        endif()
        # A failed assertion names its file from the project's folder, so that code is the same wherever it is built.
        target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
    endif()
endfunction()
