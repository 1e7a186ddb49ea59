nightscore_library(joining VECTORS
    USES common patient recording scoring)
