if(EMSCRIPTEN)
    rostrum_get_source(highway newer)  # 1.0.3 has no vectors of doubles in WebAssembly
else()
    rostrum_get_source(highway)
endif()
rostrum_add_library(hwy SOURCES hwy/*.cc EXCLUDE "(_test|benchmark|timer|stats|perf_counters|profiler)\\.cc$" INCLUDE .)
target_compile_definitions(rostrum_library_hwy PUBLIC HWY_STATIC_DEFINE)
