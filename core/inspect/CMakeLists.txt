nightscore_library(inspect
    SOURCES attention.cpp attention_grid.cpp kernel.cpp smoothing.cpp traces.cpp
    USES base dsp scoring spectra staging)
