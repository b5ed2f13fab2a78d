# No learner's file is part of these tests, so an exercise can never fail them.
if(TARGET lessons-programs)
    rostrum_add_tests(lessons-programs)
    target_compile_definitions(test-lessons PRIVATE LESSON_PAGES="${PROJECT_SOURCE_DIR}/docs/lessons")
endif()
