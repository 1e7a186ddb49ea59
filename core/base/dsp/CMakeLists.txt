nightscore_library(dsp VECTORS
    USES common
    PRIVATE FFTW SOXR Eigen3::Eigen)
