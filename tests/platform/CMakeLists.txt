rostrum_add_tests(Rostrum::window)
