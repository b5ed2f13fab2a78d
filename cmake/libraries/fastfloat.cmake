rostrum_get_source(fast-float)
rostrum_add_library(fastfloat INCLUDE include)
