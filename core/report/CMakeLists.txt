nightscore_library(report
    SOURCES indices.cpp position.cpp report.cpp
    USES base detection exchange scoring)
