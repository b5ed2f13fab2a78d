# Mesa's software OpenGL is the oracle for whole pictures. Without it, those tests are left out.
pkg_check_modules(OSMesa QUIET IMPORTED_TARGET osmesa)
rostrum_add_tests($<TARGET_NAME_IF_EXISTS:PkgConfig::OSMesa>)
target_compile_definitions(test-mesh PRIVATE $<$<BOOL:${OSMesa_FOUND}>:ROSTRUM_HAS_OSMESA>)
