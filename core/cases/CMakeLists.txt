nightscore_library(cases
    SOURCES backups.cpp cache.cpp case.cpp database.cpp schema.cpp store.cpp store_scorings.cpp
    USES base recording report scoring spectra staging system
    PRIVATE SQLite::SQLite3)
