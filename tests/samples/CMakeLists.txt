if(NOT TARGET hello)
    return()
endif()
rostrum_add_tests()
add_dependencies(test-samples board game)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_dependencies(test-samples ${name})
endforeach()
target_compile_definitions(test-samples PRIVATE
    SAMPLE_SOURCES="${PROJECT_SOURCE_DIR}/samples" SAMPLE_PROGRAMS="$<TARGET_FILE_DIR:hello>")
