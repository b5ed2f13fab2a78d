# find_package(Rostrum) gives Rostrum::math and each part of the engine whose libraries are there. With COMPONENTS, it
# looks only for the libraries of those parts.
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/Pack.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Rostrum-libraries.cmake OPTIONAL)  # the zip for Windows brings its own
if(Rostrum_FIND_COMPONENTS)
    rostrum_find_parts("${Rostrum_FIND_COMPONENTS}")
else()
    rostrum_find_parts(engine)
endif()

foreach(RostrumPart math ${RostrumParts_USABLE})
    if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/Rostrum-${RostrumPart}.cmake)
        include(${CMAKE_CURRENT_LIST_DIR}/Rostrum-${RostrumPart}.cmake)
        set(Rostrum_${RostrumPart}_FOUND TRUE)
    endif()
endforeach()
if(RostrumParts_ADVICE AND NOT Rostrum_FIND_QUIETLY)
    message(STATUS "${RostrumParts_ADVICE}")
endif()

foreach(RostrumPart ${Rostrum_FIND_COMPONENTS})
    if(Rostrum_FIND_REQUIRED_${RostrumPart} AND NOT Rostrum_${RostrumPart}_FOUND)
        set(Rostrum_FOUND FALSE)
        set(Rostrum_NOT_FOUND_MESSAGE "Its component \"${RostrumPart}\" is missing. ${RostrumParts_ADVICE}")
    endif()
endforeach()
