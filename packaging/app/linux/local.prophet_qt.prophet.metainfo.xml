<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.prophet_qt.prophet</id>
  <!-- AppStream requires this. It covers this file only, not the game. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Prophet</name>
  <summary>Predict your tricks exactly</summary>
  <summary xml:lang="de">Sag deine Stiche genau voraus</summary>
  <description>
    <p>
      Prophet is a German family card game for two to eight players. Play against the computer, pass one screen
      round the table, or keep the score of a game with real cards.
    </p>
    <p xml:lang="de">
      Prophet ist ein Familienkartenspiel für zwei bis acht Personen. Spiele gegen den Computer, reihum an einem
      Bildschirm, oder schreibe die Punkte eines Spiels mit echten Karten auf.
    </p>
  </description>
  <launchable type="desktop-id">prophet-qt.desktop</launchable>
  <provides>
    <binary>prophet-qt</binary>
    <binary>prophet-cli</binary>
    <mediatype>application/x-prophet-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
