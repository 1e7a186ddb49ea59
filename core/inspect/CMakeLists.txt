nightscore_library(inspect SOURCES attention_grid.cpp smoothing.cpp traces.cpp USES spectra staging)
