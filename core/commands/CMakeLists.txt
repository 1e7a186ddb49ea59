nightscore_library(commands
    SOURCES admission.cpp cached.cpp many_cases.cpp pack_merge.cpp packing.cpp preparing.cpp records.cpp related.cpp
            reports.cpp samples.cpp saving.cpp scorings.cpp signing.cpp unpacking.cpp watching.cpp worklist.cpp
    USES base cases detection exchange inspect packs privacy recording report scoring spectra staging training)
# Cached results are keyed by the code that computed them, so that a change of it leaves none stale.
file(GLOB measuring CONFIGURE_DEPENDS ../dsp/*.cpp ../spectra/*.cpp ../recording/*.cpp
     ../detection/evidence.cpp ../detection/eye_movements.cpp ../detection/trend.cpp
     ../staging/companion*.cpp ../staging/features.cpp ../staging/lead_rows.cpp ../staging/quality.cpp cached.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${measuring})
foreach(file ${measuring})
    file(SHA256 ${file} hash)
    string(SHA256 method "${method}${hash}")
endforeach()
file(CONFIGURE OUTPUT measuring_method.h CONTENT "#define NIGHTSCORE_MEASURING_METHOD \"${method}\"\n")
target_include_directories(nightscore_commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
