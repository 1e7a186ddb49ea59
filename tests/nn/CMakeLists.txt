# Without Qt, so that it also runs wherever nightscore-nn is built alone.
add_executable(nn-tests networks_test.cpp)
target_link_libraries(nn-tests PRIVATE nightscore_torch)
# The precompiled header fits only the options that it was made with.
target_compile_options(nn-tests PRIVATE -O1 -fPIC)
set_target_properties(nn-tests PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(nn-tests REUSE_FROM nightscore_torch)
add_test(NAME networks COMMAND nn-tests cpu ${PROJECT_SOURCE_DIR}/models)
add_test(NAME networks-cuda COMMAND nn-tests cuda ${PROJECT_SOURCE_DIR}/models)
set_tests_properties(networks-cuda PROPERTIES SKIP_RETURN_CODE 77)
