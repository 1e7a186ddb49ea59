nightscore_library(inspect
    USES common detection dsp published recording scoring spectra stager)
