# The checker and the answers need only the math, so that a check never waits for the engine.
file(GLOB answers CONFIGURE_DEPENDS answers/*.cpp)
add_library(lessons-checker STATIC checker/Value.cpp checker/Verdict.cpp ${answers})
target_include_directories(lessons-checker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lessons-checker PUBLIC Rostrum::math)

file(GLOB programs CONFIGURE_DEPENDS kit/*.cpp programs/[0-9]*.cpp)
add_library(lessons-programs STATIC ${programs})
target_link_libraries(lessons-programs PUBLIC lessons-checker Rostrum::engine)

# A learner waits for the compiler far longer than for this code, so it is built in one piece and barely optimised.
set_target_properties(lessons-checker lessons-programs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(EMSCRIPTEN)  # there, it is the download that they wait for
    target_compile_options(lessons-checker PUBLIC -Os)
else()
    target_compile_options(lessons-checker PUBLIC $<$<BOOL:${RostrumTakesGnuFlags}>:-Og>)
endif()
rostrum_warnings(lessons-checker)
rostrum_warnings(lessons-programs)

# The site has one program for all the lessons, and a checker with no window. It compiles the learner's file itself.
if(EMSCRIPTEN)
    target_compile_options(lessons-checker PUBLIC -Wno-dollar-in-identifier-extension)  # EM_ASM's arguments
    add_executable(course browser/course.cpp)
    target_link_libraries(course PRIVATE lessons-programs)
    rostrum_warnings(course)

    add_executable(checker EXCLUDE_FROM_ALL browser/checker.cpp)
    target_link_libraries(checker PRIVATE lessons-checker)
    target_link_options(checker PRIVATE -O1 --no-entry -sEXPORTED_RUNTIME_METHODS=UTF8ToString -sEXPORT_ES6 -sENVIRONMENT=worker)
    set_target_properties(checker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/checker)
    rostrum_warnings(checker)
    return()
endif()

add_custom_target(lessons)  # all the programs and their checkers

# Makes check-NN and lesson-NN. Only they hold the learner's file, and only asking for them by name builds them, so an
# exercise that does not compile breaks nothing else.
function(rostrum_add_lesson stem function)
    string(SUBSTRING ${stem} 0 2 number)
    add_library(exercise-${number} OBJECT EXCLUDE_FROM_ALL exercises/${stem}.cpp)
    target_link_libraries(exercise-${number} PUBLIC lessons-checker)
    target_compile_definitions(exercise-${number} INTERFACE EXERCISE=${function})
    target_compile_options(exercise-${number} PRIVATE $<$<BOOL:${RostrumTakesGnuFlags}>:-Wall -Werror=return-type>)

    add_executable(check-${number} EXCLUDE_FROM_ALL checker/main.cpp)
    target_link_libraries(check-${number} PRIVATE exercise-${number})
    add_executable(lesson-${number} EXCLUDE_FROM_ALL programs/main.cpp)
    target_link_libraries(lesson-${number} PRIVATE exercise-${number} lessons-programs)
    set_target_properties(exercise-${number} check-${number} lesson-${number} PROPERTIES UNITY_BUILD OFF)
    add_dependencies(lessons check-${number} lesson-${number})
endfunction()

rostrum_add_lesson(01-pixels PixelToWorld)
rostrum_add_lesson(02-vectors StepTowards)
rostrum_add_lesson(03-dot-and-cross AheadAndLeft)
rostrum_add_lesson(04-angles Rotate)
rostrum_add_lesson(05-matrices Apply)
rostrum_add_lesson(06-order PlaceChild)
rostrum_add_lesson(07-camera ViewMatrix)
rostrum_add_lesson(08-picking ScreenToWorld)
rostrum_add_lesson(09-triangles Barycentric)
rostrum_add_lesson(10-textures SampleOver)
rostrum_add_lesson(11-time Follow)
rostrum_add_lesson(12-3d Project)
rostrum_add_lesson(13-coverage AreaToTheRight)
rostrum_add_lesson(14-occlusion PlanRow)
