nightscore_library(dsp
    SOURCES analytic.cpp fft.cpp filter.cpp least_squares.cpp resample.cpp wavelet.cpp welch.cpp
    USES base
    PRIVATE FFTW SOXR Eigen3::Eigen)
# Only from here on does GCC use vectors in loops of unknown length.
target_compile_options(nightscore_dsp PRIVATE $<$<CONFIG:Release>:-O3>)
