nightscore_library(detection
    SOURCES breathing.cpp detect.cpp heart.cpp limbs.cpp oxygen.cpp settings.cpp trend.cpp
    USES base dsp recording scoring)
