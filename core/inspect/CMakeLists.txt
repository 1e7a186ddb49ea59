nightscore_library(inspect
    SOURCES attention.cpp attention_grid.cpp audit.cpp explainer.cpp input_parts.cpp kernel.cpp signs.cpp
            smoothing.cpp
            traces.cpp versions.cpp
    USES base detection dsp scoring spectra staging)
