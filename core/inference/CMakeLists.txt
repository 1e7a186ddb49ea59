nightscore_library(inference
    SOURCES layers.cpp own_network.cpp
    USES base encoding wire
    PRIVATE Eigen3::Eigen)
