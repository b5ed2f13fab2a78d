rostrum_get_source(fmtlib)
rostrum_add_library(fmt SOURCES src/format.cc INCLUDE include)
if(EMSCRIPTEN)  # a page has no locale, and these types are emulated there at some length
    target_compile_definitions(rostrum_library_fmt PUBLIC "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0
        FMT_USE_FLOAT128=0)
    target_compile_options(rostrum_library_fmt PRIVATE -Oz)
endif()
