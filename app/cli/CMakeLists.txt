add_executable(nightscore-cli
    adapt.cpp arguments.cpp batch.cpp cases.cpp cases_safety.cpp compare.cpp console.cpp convert.cpp demo.cpp
    evaluate.cpp events.cpp experiments.cpp features.cpp fit_beta.cpp info.cpp main.cpp options.cpp report.cpp
    spectra.cpp stage.cpp train.cpp)
target_link_libraries(nightscore-cli PRIVATE nightscore_render CLI11::CLI11)
nightscore_uses(nightscore-cli
    base cases cohort detection exchange inspect recording report spectra staging study system training)
set_target_properties(nightscore-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(nightscore-cli PRIVATE -O1)
install(TARGETS nightscore-cli)
