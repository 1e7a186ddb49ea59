nightscore_library(study SIGNALS
    SOURCES analysis.cpp case_desk.cpp event_desk.cpp event_focus.cpp event_words.cpp head_runs.cpp kept_evidence.cpp page_events.cpp
            page_montage.cpp pager.cpp pattern_overlay.cpp preferences.cpp stage_reasons.cpp store_thread.cpp
            study.cpp study_learning.cpp study_review.cpp study_scorings.cpp study_setup.cpp watched_folder.cpp
            workspace.cpp
    USES base cases commands detection exchange inspect jobs learning recording report scoring staging system training)
