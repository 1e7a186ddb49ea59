nightscore_library(inference VECTORS
    SOURCES layers.cpp own_network.cpp
    USES base encoding wire
    PRIVATE Eigen3::Eigen)
