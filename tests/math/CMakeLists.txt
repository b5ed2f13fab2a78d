rostrum_add_tests(Eigen3::Eigen glm::glm)
