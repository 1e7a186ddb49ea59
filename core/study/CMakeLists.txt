nightscore_library(study
    SOURCES analysis.cpp batch.cpp case_work.cpp edits.cpp head_runs.cpp job.cpp pager.cpp preferences.cpp review_queue.cpp
            store_thread.cpp study.cpp workspace.cpp
    USES cases inspect training)
# Qt 6.4's moc cannot parse <concepts>, so its include guard is set.
set_target_properties(nightscore_study PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
