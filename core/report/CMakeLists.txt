nightscore_library(report
    SOURCES indices.cpp position.cpp report.cpp
    USES detection exchange)
