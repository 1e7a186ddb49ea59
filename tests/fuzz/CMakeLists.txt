add_executable(fuzz-parsers EXCLUDE_FROM_ALL parsers.cpp)
target_link_libraries(fuzz-parsers PRIVATE nightscore_exchange nightscore_packs nightscore_stager)
target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
