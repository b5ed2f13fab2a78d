# A sample is one file: NAME.cpp here becomes the program NAME.
file(GLOB samples CONFIGURE_DEPENDS *.cpp)
foreach(source ${samples})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE Rostrum::engine)
    rostrum_warnings(${name})
endforeach()

foreach(folder viewer lessons)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
