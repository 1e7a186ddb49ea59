nightscore_library(records
    SOURCES patient_record.cpp
    USES base recording)
