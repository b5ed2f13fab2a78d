rostrum_get_source(fmtlib)
rostrum_add_library(fmt SOURCES src/format.cc INCLUDE include)
