nightscore_library(jobs SIGNALS
    SOURCES job.cpp
    USES base system)
