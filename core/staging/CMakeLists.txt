nightscore_library(staging
    SOURCES attention.cpp catalog.cpp familiarity.cpp feature_table.cpp features.cpp kernel.cpp lead_rows.cpp
            nn_process.cpp quality.cpp smoothers.cpp stager.cpp staging.cpp
    USES exchange wire
    PRIVATE Eigen3::Eigen)
