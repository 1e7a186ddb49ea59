nightscore_library(scoring
    USES common recording)
