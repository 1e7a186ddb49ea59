nightscore_library(commands
    USES cases common detection exchange inspect joining packs privacy recording report scoring spectra stager training)

# Cached results are keyed by all the code beneath them, so that no change of it leaves one stale.
file(GLOB_RECURSE measuring CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/core/base/* ${PROJECT_SOURCE_DIR}/core/night/* ${PROJECT_SOURCE_DIR}/core/staging/*
     ${PROJECT_SOURCE_DIR}/resources/*.tsv cached.*)
list(TRANSFORM measuring PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE measuring_paths)
set(script ${PROJECT_SOURCE_DIR}/cmake/HashSources.cmake)
add_custom_command(OUTPUT measuring_method.cpp DEPENDS ${measuring_paths} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${measuring}" -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/measuring_method.cpp -P ${script}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Hashing the measuring code")
add_library(nightscore_measuring_method STATIC measuring_method.cpp)
target_link_libraries(nightscore_commands PRIVATE nightscore_measuring_method)
