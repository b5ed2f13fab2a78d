rostrum_add_tests()
