rostrum_add_tests(Eigen3::Eigen)

if(TARGET game)
    add_dependencies(test-scene game)
    target_compile_definitions(test-scene PRIVATE "GAME_PROGRAM=\"$<TARGET_FILE:game>\"")
endif()
