# Only the decoder.
rostrum_get_source(libzstd)
rostrum_add_library(zstd SOURCES lib/common/*.c lib/decompress/*.c EXCLUDE "/(pool|threading)\\.c$" INCLUDE lib
    DEFINE ZSTD_DISABLE_ASM ZSTD_LEGACY_SUPPORT=0 ZSTD_TRACE=0)
