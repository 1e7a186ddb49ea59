add_library(nightscore_wire STATIC bundle.cpp inputs.cpp model_file.cpp)
target_link_libraries(nightscore_wire PUBLIC nlohmann_json::nlohmann_json tl::expected)
target_link_libraries(nightscore_wire PUBLIC nightscore_system)
# Of base, only the macros of propagate.h, which need no Qt.
nightscore_check_includes(nightscore_wire "base;system")
