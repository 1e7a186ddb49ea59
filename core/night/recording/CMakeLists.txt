nightscore_library(recording VECTORS
    USES common dsp system)

find_library(EDFLIB edf)
if(EDFLIB)
    target_link_libraries(nightscore_recording PRIVATE ${EDFLIB})
    target_compile_definitions(nightscore_recording PRIVATE NIGHTSCORE_HAS_EDFLIB)
else()
    message(NOTICE "No EDFlib: EDF+ files are written without being read back, and no file gets a strict verdict.")
endif()
