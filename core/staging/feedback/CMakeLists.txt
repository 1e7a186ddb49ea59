nightscore_library(feedback VECTORS
    USES common dsp exchange scoring stager training)
target_link_libraries(nightscore_feedback PUBLIC Eigen3::Eigen)
