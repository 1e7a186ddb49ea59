nightscore_library(jobs SIGNALS
    USES common system)
