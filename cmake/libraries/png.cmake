# Only the reader, for FreeType: a font's coloured emoji may be PNGs.
rostrum_get_source(libpng1.6)
file(STRINGS ${source}/scripts/pnglibconf.h.prebuilt options REGEX "^#")
list(FILTER options EXCLUDE REGEX "^#define PNG_(WRITE|SAVE_INT|CONVERT_tIME|TIME_RFC|SIMPLIFIED|PROGRESSIVE)")
list(JOIN options "\n" options)
file(CONFIGURE OUTPUT ${generated}/pnglibconf.h CONTENT "${options}\n" @ONLY)
rostrum_add_library(png UNITY SOURCES png*.c EXCLUDE "/png(test|w[a-z]+)\\.c$" INCLUDE . USES zlib)
