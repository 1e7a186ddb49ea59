<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.nightscore.Nightscore</id>
  <name>Nightscore</name>
  <summary>Stage, score and report overnight sleep recordings</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Nightscore opens an overnight EDF recording and proposes its sleep stages and its breathing and limb events.
      A technologist corrects them from the keyboard, and each change is kept in a local case database.</p>
    <p>It is not a medical device, and its staging was checked on adults only.</p>
  </description>
  <launchable type="desktop-id">org.nightscore.Nightscore.desktop</launchable>
  <provides>
    <binary>nightscore</binary>
    <binary>nightscore-cli</binary>
    <mediatype>application/x-edf</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
