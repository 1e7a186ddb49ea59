nightscore_library(staging
    SOURCES catalog.cpp familiarity.cpp feature_table.cpp features.cpp lead_rows.cpp nn_answers.cpp nn_process.cpp
            quality.cpp smoothers.cpp stager.cpp staging.cpp
    USES base dsp exchange recording scoring system wire
    PRIVATE Eigen3::Eigen)
