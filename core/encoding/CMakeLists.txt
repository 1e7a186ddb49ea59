add_library(nightscore_encoding STATIC feature_inputs.cpp side_inputs.cpp)
nightscore_uses(nightscore_encoding wire)
