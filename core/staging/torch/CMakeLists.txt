file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nightscore_torch STATIC ${sources})
target_link_libraries(nightscore_torch PUBLIC ${TORCH_LIBRARIES})
nightscore_uses(nightscore_torch model)
if(NIGHTSCORE_NN_ONLY)
    # Some builds of LibTorch use the old string ABI, and all that links to them must follow.
    separate_arguments(torch_flags NATIVE_COMMAND "${TORCH_CXX_FLAGS}")
    target_compile_options(nightscore_system PUBLIC ${torch_flags})
    # A LibTorch that brings a newer libstdc++ must be linked with that one.
    target_link_directories(nightscore_torch PUBLIC ${TORCH_INSTALL_PREFIX}/lib)
endif()

# LibTorch's headers dominate the build, and its kernels the run, so little is gained past -O1.
target_compile_options(nightscore_torch PRIVATE -O1)
target_precompile_headers(nightscore_torch PRIVATE libtorch.h)
set_target_properties(nightscore_torch PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 13)
