nightscore_library(exchange
    SOURCES alignment.cpp anonymous.cpp builder.cpp clock_reader.cpp codes.cpp document.cpp exchange.cpp export.cpp
            facts.cpp import_choices.cpp label_mapping.cpp label_reader.cpp labels.cpp row_times.cpp stage_runs.cpp
            table_layout.cpp
            timed_table.cpp vocabulary.cpp xml.cpp formats/bids.cpp formats/csv.cpp formats/domino.cpp
            formats/edf_annotations.cpp formats/embla.cpp formats/headless.cpp formats/json_lists.cpp
            formats/lines.cpp formats/luna_annot.cpp formats/noxturnal.cpp formats/nsrr.cpp formats/philips.cpp
            formats/polysmith.cpp formats/profusion.cpp formats/remlogic.cpp formats/visbrain.cpp
            formats/wonambi.cpp
    USES base detection recording scoring)
