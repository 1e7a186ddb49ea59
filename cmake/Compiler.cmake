set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "How many sources are compiled as one")
# No NDEBUG: a broken invariant stops the program, with every key on disk, before it can store or print a wrong result.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_FLAGS_DEV "-O0 -DQT_FORCE_ASSERTS")
add_compile_definitions(EIGEN_NO_DEBUG)
# For code that only arranges things, where optimising further would buy nothing but build time.
set(light_optimisation $<$<CONFIG:Release>:-O1>)
# Only from -O3 on does GCC use vectors in loops of unknown length. The tests of whole nights need some speed in any build.
# `omp simd` lets a sum be taken in any order, and needs no library.
set(vector_optimisation $<$<CONFIG:Release>:-O3> $<$<CONFIG:Dev>:-O1> -fopenmp-simd
    $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_BUILD_TYPE STREQUAL Dev)
    # Without this sloppiness, ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(NIGHTSCORE_WERROR)
    add_compile_options(-Werror)
endif()
if(MINGW)
    # Unity files have more sections than an ordinary object file holds.
    add_compile_options(-Wa,-mbig-obj)
    # GCC 12 trusts its own copy of an inline function to spare registers, though the linker may take another's.
    add_compile_options(-fno-ipa-ra)
endif()
# clang 19 finds a deprecated call within g++ 12's std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
add_compile_definitions(NIGHTSCORE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})
