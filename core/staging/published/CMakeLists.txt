nightscore_library(published VECTORS
    USES builtin common dsp model scoring
    PRIVATE Eigen3::Eigen)
