nightscore_library(exchange
    USES common detection patient recording scoring)
