nightscore_library(training
    USES common dsp exchange model recording scoring spectra stager)
