nightscore_library(staging VECTORS
    SOURCES catalog.cpp companion_leads.cpp companions.cpp familiarity.cpp feature_table.cpp features.cpp lead_rows.cpp
            nn_answers.cpp nn_process.cpp quality.cpp r_advice.cpp smoothers.cpp stager.cpp staging.cpp
    USES base detection dsp exchange inference recording scoring system wire
    PRIVATE Eigen3::Eigen)
