rostrum_add_tests()

# Tiled's own renderer is the oracle. The tests that need it are skipped without it.
find_program(ROSTRUM_TMXRASTERIZER tmxrasterizer)
target_compile_definitions(test-tilemap PRIVATE ROSTRUM_TEST_MAPS="${CMAKE_CURRENT_SOURCE_DIR}/maps"
    ROSTRUM_TMXRASTERIZER="$<$<BOOL:${ROSTRUM_TMXRASTERIZER}>:${ROSTRUM_TMXRASTERIZER}>")
