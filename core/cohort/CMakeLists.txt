nightscore_library(cohort
    SOURCES batch.cpp
    USES base recording report spectra staging)
