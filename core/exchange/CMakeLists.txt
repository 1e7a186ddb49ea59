nightscore_library(exchange
    SOURCES alignment.cpp builder.cpp clock_reader.cpp codes.cpp document.cpp exchange.cpp labels.cpp
            timed_table.cpp xml.cpp formats/bids.cpp formats/csv.cpp formats/domino.cpp formats/edf_annotations.cpp
            formats/json_lists.cpp formats/lines.cpp formats/luna_annot.cpp formats/noxturnal.cpp formats/nsrr.cpp
            formats/philips.cpp formats/profusion.cpp formats/remlogic.cpp
    USES base recording scoring)
