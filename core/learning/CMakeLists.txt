nightscore_library(learning
    SOURCES correction.cpp description.cpp learner.cpp likeness.cpp simulation.cpp staged_night.cpp table_night.cpp
    USES base dsp exchange scoring staging training)
target_link_libraries(nightscore_learning PUBLIC Eigen3::Eigen)
