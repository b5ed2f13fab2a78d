# A user's project on Rostrum::draw, from an installed Rostrum or from the sources in ROSTRUM_SOURCE.
cmake_minimum_required(VERSION 3.22)
project(DrawOnly LANGUAGES CXX)

if(ROSTRUM_SOURCE)
    add_subdirectory(${ROSTRUM_SOURCE} rostrum)
else()
    find_package(Rostrum REQUIRED)
endif()
foreach(part text images window)
    if(TARGET Rostrum::${part})
        message(FATAL_ERROR "This system has the libraries of Rostrum::${part}, so the check would prove nothing")
    endif()
endforeach()

add_executable(draw-only main.cpp)
target_link_libraries(draw-only PRIVATE Rostrum::draw)
