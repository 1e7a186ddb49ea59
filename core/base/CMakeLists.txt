add_library(nightscore_base STATIC clock.cpp faults.cpp files.cpp json.cpp language.cpp numbers.cpp progress.cpp
    settings_file.cpp table.cpp)
target_link_libraries(nightscore_base PUBLIC Qt6::Core nlohmann_json::nlohmann_json tl::expected)
target_precompile_headers(nightscore_base PRIVATE precompiled.h)
nightscore_uses(nightscore_base system)
