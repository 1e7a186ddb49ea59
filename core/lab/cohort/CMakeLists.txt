nightscore_library(cohort
    USES cases commands common detection exchange inspect recording report scoring spectra stager training)
