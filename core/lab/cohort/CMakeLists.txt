nightscore_library(cohort
    USES cases commands common detection exchange inspect joining recording report scoring spectra stager training)
