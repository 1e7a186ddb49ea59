nightscore_library(patient
    USES common recording scoring)
