nightscore_library(inspect
    USES common detection dsp scoring spectra stager)
