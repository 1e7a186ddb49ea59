<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-edf">
    <comment>European Data Format recording</comment>
    <glob pattern="*.edf"/>
  </mime-type>
  <!-- Bitmap fonts share the ending, so the first bytes decide. -->
  <mime-type type="application/x-biosemi-bdf">
    <comment>BioSemi recording</comment>
    <glob pattern="*.bdf"/>
    <magic><match type="string" offset="1" value="BIOSEMI"/></magic>
  </mime-type>
</mime-info>
