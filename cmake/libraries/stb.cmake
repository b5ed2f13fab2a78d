rostrum_get_source(libstb)
rostrum_add_library(stb INCLUDE .)
