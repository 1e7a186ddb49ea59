nightscore_library(scoring
    SOURCES agreement.cpp edit.cpp event.cpp parameters.cpp scoring.cpp stage.cpp
    USES base)
