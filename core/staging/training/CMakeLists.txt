nightscore_library(training
    USES builtin common dsp exchange model recording scoring spectra stager)
