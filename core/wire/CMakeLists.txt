add_library(nightscore_wire STATIC bundle.cpp model_file.cpp)
target_link_libraries(nightscore_wire PUBLIC nlohmann_json::nlohmann_json tl::expected)
