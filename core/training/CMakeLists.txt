nightscore_library(training
    SOURCES adapt.cpp beta_estimate.cpp dataset.cpp evaluation.cpp experiments.cpp fit_advice.cpp sources.cpp train.cpp
    USES base dsp exchange recording scoring spectra staging wire)
