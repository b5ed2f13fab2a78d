rostrum_get_source(fribidi)
set(FRIBIDI_INTERFACE_VERSION 4)
set(SIZEOF_INT 4)
configure_file(${source}/lib/fribidi-config.h.in ${generated}/fribidi-config.h)
rostrum_add_library(fribidi SOURCES lib/fribidi*.c EXCLUDE "(char-sets[^/]*|deprecated)\\.c$" INCLUDE lib
    DEFINE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(rostrum_library_fribidi PUBLIC FRIBIDI_LIB_STATIC)
