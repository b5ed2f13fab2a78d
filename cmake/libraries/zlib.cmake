# Only the decoder, for FreeType: WOFF files, and the PNGs of coloured emoji.
rostrum_get_source(zlib)
rostrum_add_library(zlib SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c INCLUDE .)
