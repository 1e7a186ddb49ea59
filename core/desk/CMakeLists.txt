nightscore_library(desk SIGNALS
    USES cases commands common detection exchange feedback inspect jobs joining library recording report scoring stager system training)
