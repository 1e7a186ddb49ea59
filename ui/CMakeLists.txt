add_subdirectory(render)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/ui/render/")
add_library(nightscore_ui STATIC ${sources})
target_link_libraries(nightscore_ui PUBLIC nightscore_render Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
nightscore_uses(nightscore_ui
    cohort commands common desk exchange feedback inspect joining library packs privacy recording report scoring spectra stager system
    training)
target_compile_options(nightscore_ui PRIVATE ${light_optimisation})
set_target_properties(nightscore_ui PROPERTIES UNITY_BUILD ON)
target_precompile_headers(nightscore_ui PRIVATE ../core/night/precompiled.h <qcustomplot.h>)
