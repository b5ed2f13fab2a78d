rostrum_get_source(libwebp)
rostrum_add_library(webpdemux SOURCES src/demux/*.c USES webp)
