nightscore_library(scoring
    SOURCES agreement.cpp decisions.cpp edit.cpp edits.cpp event.cpp links.cpp overlaps.cpp parameters.cpp
            review_queue.cpp scoring.cpp stage.cpp
    USES base)
