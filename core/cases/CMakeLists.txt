nightscore_library(cases
    SOURCES backups.cpp cache.cpp case.cpp database.cpp schema.cpp store.cpp store_patients.cpp store_scorings.cpp
            store_signatures.cpp
    USES base records scoring system
    PRIVATE SQLite::SQLite3)
