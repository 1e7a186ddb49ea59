nightscore_library(dsp
    SOURCES analytic.cpp fft.cpp filter.cpp least_squares.cpp resample.cpp wavelet.cpp welch.cpp
    USES base
    PRIVATE PkgConfig::FFTW PkgConfig::SOXR Eigen3::Eigen)
