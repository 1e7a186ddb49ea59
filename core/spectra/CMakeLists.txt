nightscore_library(spectra VECTORS
    SOURCES aperiodic.cpp spectra.cpp spectra_table.cpp
    USES base dsp recording)
