nightscore_library(stager VECTORS
    USES builtin common detection dsp exchange model recording scoring system
    PRIVATE Eigen3::Eigen)
