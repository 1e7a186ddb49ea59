nightscore_library(detection VECTORS
    USES common dsp recording scoring)
