nightscore_library(render
    SOURCES chart_painter.cpp cohort_figures.cpp cohort_panels.cpp event_painter.cpp
            figure_frame.cpp night_overview.cpp night_painter.cpp picture.cpp
            reliability_record.cpp report_document.cpp report_outline.cpp report_painter.cpp report_results.cpp
            signal_painter.cpp theme.cpp trace_painter.cpp trace_raster.cpp
    USES base cohort commands inspect learning recording report scoring spectra staging study training)
target_link_libraries(nightscore_render PUBLIC Qt6::Gui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
