rostrum_add_tests(PNG::PNG)
