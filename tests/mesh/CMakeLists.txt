rostrum_add_tests()

# Mesa's software OpenGL is the oracle for whole pictures. Without it, those tests are left out.
if(TARGET PkgConfig::OSMesa AND TARGET glm::glm)
    target_link_libraries(test-mesh PRIVATE PkgConfig::OSMesa glm::glm)
    target_compile_definitions(test-mesh PRIVATE ROSTRUM_HAS_OSMESA)
endif()
