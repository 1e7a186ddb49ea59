file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(nightscore-cli ${sources})
target_link_libraries(nightscore-cli PRIVATE nightscore_render ${core_libraries} CLI11::CLI11)
set_target_properties(nightscore-cli PROPERTIES UNITY_BUILD ON)
# CLI11 is slow to compile, and these two files seldom change.
set_source_files_properties(arguments.cpp main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(nightscore-cli PRIVATE ${light_optimisation})
target_precompile_headers(nightscore-cli PRIVATE ../../core/night/precompiled.h)
install(TARGETS nightscore-cli)
