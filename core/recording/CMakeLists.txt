nightscore_library(recording
    SOURCES annotations.cpp edf_writer.cpp epochs.cpp header.cpp identity.cpp lead.cpp montage.cpp page.cpp
            recording.cpp roles.cpp synthetic.cpp
    USES base dsp system
    PRIVATE edf)
