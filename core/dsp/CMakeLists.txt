nightscore_library(dsp VECTORS
    SOURCES analytic.cpp fft.cpp filter.cpp least_squares.cpp resample.cpp wavelet.cpp welch.cpp
    USES base
    PRIVATE FFTW SOXR Eigen3::Eigen)
