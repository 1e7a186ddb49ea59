nightscore_library(scoring
    SOURCES agreement.cpp decisions.cpp edit.cpp edits.cpp event.cpp links.cpp naps.cpp overlaps.cpp pap_setting.cpp
            parameters.cpp proposal_limits.cpp reliability.cpp review_queue.cpp scoring.cpp stage.cpp study_type.cpp
    USES base)
