# Only the decoder. The files for other processors would compile to nothing.
rostrum_get_source(libwebp)
set(encoder "/(cost|ssim|enc|[a-z_]*_enc|bit_writer|huffman_encode|quant_levels_utils)[a-z0-9_]*")
set(processors "mips[a-z0-9_]*|msa|neon")
if(EMSCRIPTEN)
    string(APPEND processors "|sse[0-9]*|avx2")
endif()
rostrum_add_library(webp SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c EXCLUDE "(${encoder}|_(${processors}))\\.c$"
    INCLUDE . src)
