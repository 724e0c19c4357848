<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-prophet-game">
    <comment>Prophet game</comment>
    <comment xml:lang="de">Prophet-Spielstand</comment>
    <sub-class-of type="application/json"/>
    <icon name="prophet-qt"/>
    <glob pattern="*.prophet"/>
  </mime-type>
</mime-info>
