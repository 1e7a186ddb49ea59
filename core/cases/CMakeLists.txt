nightscore_library(cases
    SOURCES backups.cpp cache.cpp case.cpp database.cpp schema.cpp store.cpp store_scorings.cpp
    USES report spectra staging
    PRIVATE SQLite::SQLite3)
