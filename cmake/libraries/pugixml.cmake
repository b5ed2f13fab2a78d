rostrum_get_source(pugixml)
rostrum_add_library(pugixml SOURCES src/pugixml.cpp INCLUDE src)
