add_library(nightscore_nn STATIC
    arrays.cpp device.cpp inference.cpp network.cpp server.cpp settings.cpp
    encoders/encoder.cpp encoders/features.cpp encoders/joined.cpp encoders/microsleepnet.cpp
    heads/attention.cpp heads/gru.cpp heads/gru_pass.cpp heads/head.cpp heads/hmha.cpp heads/lstm.cpp
    heads/none.cpp heads/ra.cpp heads/rgflow.cpp heads/transformer.cpp
    training/adamw.cpp training/corpus.cpp training/loss.cpp training/other_leads.cpp training/trainer.cpp)
target_link_libraries(nightscore_nn PUBLIC ${TORCH_LIBRARIES})
nightscore_uses(nightscore_nn encoding wire)
if(NIGHTSCORE_NN_ONLY)
    # Some builds of LibTorch use the old string ABI, and all that links to them must follow.
    separate_arguments(torch_flags NATIVE_COMMAND "${TORCH_CXX_FLAGS}")
    target_compile_options(nightscore_system PUBLIC ${torch_flags})
    # A LibTorch that brings a newer libstdc++ must be linked with that one.
    target_link_directories(nightscore_nn PUBLIC ${TORCH_INSTALL_PREFIX}/lib)
endif()

# LibTorch's headers dominate the build, and its kernels the run, so little is gained past -O1.
target_compile_options(nightscore_nn PRIVATE -O1)
target_precompile_headers(nightscore_nn PRIVATE libtorch.h)
set_target_properties(nightscore_nn PROPERTIES UNITY_BUILD ON)
