nightscore_library(cohort
    SOURCES batch.cpp
    USES base recording report scoring spectra staging)
