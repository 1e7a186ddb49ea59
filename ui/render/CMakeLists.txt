nightscore_library(render
    USES cohort commands common desk detection feedback inspect recording report scoring spectra stager training)
target_link_libraries(nightscore_render PUBLIC Qt6::Gui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
