nightscore_library(cohort
    SOURCES batch.cpp cohort.cpp dictionary.cpp lead_tables.cpp measured_lead.cpp members.cpp night_analysis.cpp
            night_scoring.cpp overview.cpp results.cpp settings.cpp shards.cpp
    USES base cases commands detection exchange inspect recording report scoring spectra staging training)
