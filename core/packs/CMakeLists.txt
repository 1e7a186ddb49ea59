nightscore_library(packs
    SOURCES anonymous_case.cpp pack_file.cpp packed_case.cpp
    USES base cases detection exchange report scoring staging)
