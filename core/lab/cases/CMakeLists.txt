nightscore_library(cases
    USES common patient scoring system
    PRIVATE SQLite::SQLite3)
