nightscore_library(packs
    USES cases common detection exchange report scoring stager)
