nightscore_library(privacy
    SOURCES anonymous_copy.cpp anonymous_header.cpp safe_words.cpp
    USES base exchange recording scoring)
