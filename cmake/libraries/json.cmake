rostrum_get_source(nlohmann-json3)
rostrum_add_library(json INCLUDE include)
