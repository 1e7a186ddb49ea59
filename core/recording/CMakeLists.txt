nightscore_library(recording VECTORS
    SOURCES annotations.cpp bids.cpp brainvision.cpp brainvision_samples.cpp doubts.cpp edf_writer.cpp epochs.cpp
            folder.cpp hand_roles.cpp header.cpp identity.cpp lead.cpp montage.cpp page.cpp pap_channels.cpp
            recording.cpp roles.cpp synthetic.cpp
    USES base dsp system)
