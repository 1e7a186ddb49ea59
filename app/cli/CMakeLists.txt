add_executable(nightscore-cli
    arguments.cpp console.cpp main.cpp options.cpp
    compare.cpp convert.cpp demo.cpp evaluate.cpp features.cpp fit_beta.cpp info.cpp spectra.cpp stage.cpp train.cpp)
target_link_libraries(nightscore-cli PRIVATE nightscore_training CLI11::CLI11)
set_target_properties(nightscore-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
install(TARGETS nightscore-cli)
