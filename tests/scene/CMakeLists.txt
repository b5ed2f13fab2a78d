rostrum_add_tests(Eigen3::Eigen)

if(TARGET game)
    add_dependencies(test-scene game platformer)
    target_compile_definitions(test-scene PRIVATE "GAME_PROGRAM=\"$<TARGET_FILE:game>\""
        "PLATFORMER_PROGRAM=\"$<TARGET_FILE:platformer>\""
        "PLATFORMER_SOURCE=\"${PROJECT_SOURCE_DIR}/samples/platformer/main.cpp\"")
endif()
