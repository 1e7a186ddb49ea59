nightscore_library(render
    USES cohort commands common desk detection feedback inspect recording report scoring spectra stager training)
# The private part has the zip writer that Qt makes OpenDocument text with.
target_link_libraries(nightscore_render PUBLIC Qt6::Gui PRIVATE Qt6::GuiPrivate $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
