nightscore_library(exchange
    USES common detection recording scoring)
