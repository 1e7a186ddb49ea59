nightscore_library(spectra VECTORS
    USES common dsp recording)
