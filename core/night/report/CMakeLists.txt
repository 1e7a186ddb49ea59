nightscore_library(report
    USES common detection exchange patient recording scoring)
