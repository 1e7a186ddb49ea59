nightscore_library(spectra
    SOURCES aperiodic.cpp spectra.cpp spectra_table.cpp
    USES base dsp recording)
