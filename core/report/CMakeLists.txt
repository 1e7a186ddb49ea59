nightscore_library(report
    SOURCES figure.cpp indices.cpp monitoring.cpp nap_figures.cpp night_facts.cpp night_figures.cpp night_signals.cpp
            part_tables.cpp position.cpp remarks.cpp report.cpp report_json.cpp report_storage.cpp study_checks.cpp
    USES base detection exchange recording records scoring)
