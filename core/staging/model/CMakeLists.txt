file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nightscore_model STATIC ${sources})
target_link_libraries(nightscore_model PUBLIC nightscore_system nlohmann_json::nlohmann_json tl::expected)
target_compile_options(nightscore_model PRIVATE $<$<CONFIG:Dev>:-O1>)
# Of common, only the macros of propagate.h, which need no Qt.
nightscore_check_includes(nightscore_model "common;system")
