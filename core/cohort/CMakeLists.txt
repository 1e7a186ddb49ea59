nightscore_library(cohort
    SOURCES batch.cpp
    USES base report spectra staging training)
