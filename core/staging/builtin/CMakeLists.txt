nightscore_library(builtin VECTORS
    USES common model
    PRIVATE Eigen3::Eigen)
