nightscore_library(privacy
    USES common exchange recording scoring)
