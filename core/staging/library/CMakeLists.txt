nightscore_library(library
    USES common model published)
if(TARGET Qt6::Network)
    target_link_libraries(nightscore_library PRIVATE Qt6::Network)
    set_source_files_properties(download.cpp PROPERTIES
        COMPILE_DEFINITIONS NIGHTSCORE_HAS_NETWORK SKIP_PRECOMPILE_HEADERS ON)
endif()
