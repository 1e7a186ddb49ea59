nightscore_library(detection
    SOURCES airflow.cpp arousals.cpp artefacts.cpp breathing.cpp breathing_rules.cpp breaths.cpp cheyne_stokes.cpp
            detect.cpp detectors.cpp eeg.cpp evidence.cpp eye_movements.cpp heart.cpp heart_events.cpp
            k_complexes.cpp limbs.cpp oscillations.cpp oxygen.cpp pap.cpp search.cpp settings.cpp slow_waves.cpp
            snoring.cpp
            spindles.cpp trend.cpp worn_time.cpp
    USES base dsp recording scoring)
