nightscore_library(study SIGNALS
    SOURCES analysis.cpp case_work.cpp head_runs.cpp page_events.cpp pager.cpp preferences.cpp store_thread.cpp
            study.cpp workspace.cpp
    USES base cases detection exchange jobs recording scoring staging training)
