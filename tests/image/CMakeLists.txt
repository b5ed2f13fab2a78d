find_package(PNG REQUIRED)
rostrum_add_tests(PNG::PNG)
