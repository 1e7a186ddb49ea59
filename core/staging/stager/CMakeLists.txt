nightscore_library(stager VECTORS
    USES builtin common detection dsp exchange library model published recording scoring system
    PRIVATE Eigen3::Eigen)
