nightscore_library(recording VECTORS
    USES common dsp system)
