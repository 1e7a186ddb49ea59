add_subdirectory(render)

add_library(nightscore_ui STATIC
    cases/adapt_dialog.cpp cases/anonymise_dialog.cpp cases/case_list.cpp cases/cases_view.cpp
    cases/export_dialog.cpp cases/import_dialog.cpp cases/label_dialog.cpp cases/pack_dialogs.cpp
    cases/patient_studies.cpp cases/record_dialog.cpp cases/reliability_dialog.cpp cases/worklist_dialogs.cpp
    cases/scoring_dialogs.cpp cohort/cohort_dialog.cpp cohort/cohort_sheet.cpp cohort/cohort_view.cpp
    common/dialogs.cpp common/keymap.cpp common/night_canvas.cpp common/widgets.cpp
    inspect/agreement_tab.cpp inspect/attention_tab.cpp inspect/beta_tab.cpp inspect/inspect_tab.cpp
    inspect/inspect_view.cpp inspect/plot.cpp inspect/random_tab.cpp inspect/smoothing_tab.cpp
    inspect/spectrum_tab.cpp report/lab_dialog.cpp report/report_panel.cpp report/report_view.cpp
    report/signing_dialog.cpp score/channel_menu.cpp score/epoch_panel.cpp score/event_actions.cpp
    score/event_dialogs.cpp score/event_list.cpp score/full_pass.cpp score/limits_dialog.cpp
    score/montage_editor.cpp score/night_strip.cpp score/review_dialog.cpp score/roles_dialog.cpp
    score/score_dialogs.cpp score/score_view.cpp score/second_look.cpp score/side_lists.cpp score/signal_pane.cpp
    score/reason_bars.cpp score/why_panel.cpp inspect/attention_plot.cpp score/trace_layers.cpp
    window/appearance.cpp window/event_menu.cpp window/go_menu.cpp window/header_bar.cpp window/main_window.cpp
    window/menus.cpp window/notice_bar.cpp window/settings_dialogs.cpp window/stage_menu.cpp window/status_bar.cpp
    window/termination.cpp window/view_menu.cpp window/welcome.cpp)
target_link_libraries(nightscore_ui PUBLIC nightscore_render Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
nightscore_uses(nightscore_ui
    base cohort commands exchange inspect learning packs privacy recording report scoring spectra staging study system
    training)
# Widgets only arrange things, so optimising them would buy nothing but build time.
target_compile_options(nightscore_ui PRIVATE -O1)
set_target_properties(nightscore_ui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
target_precompile_headers(nightscore_ui PRIVATE ../core/base/precompiled.h <qcustomplot.h>)
