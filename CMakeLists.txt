cmake_minimum_required(VERSION 3.22)
project(Nightscore VERSION 0.1.0 LANGUAGES C CXX)

option(NIGHTSCORE_NN_ONLY "Build only nightscore-nn, which needs no Qt" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Torch REQUIRED)

add_subdirectory(core/wire)
add_subdirectory(core/nn)
add_subdirectory(app/nn)
if(NIGHTSCORE_NN_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)

include(cmake/Library.cmake)
foreach(folder base dsp recording spectra scoring exchange staging training detection report cases inspect study)
    add_subdirectory(core/${folder})
endforeach()
add_subdirectory(ui)
add_subdirectory(app/window)
add_subdirectory(app/cli)

# The build tree has the installed layout, so the programs find their files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/nightscore)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/models ${PROJECT_BINARY_DIR}/share/nightscore/models SYMBOLIC)
install(DIRECTORY models DESTINATION share/nightscore)
