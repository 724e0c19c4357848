<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>The strong and expert players need the file {path}, which is missing or damaged. Install Prophet again to restore it.</source>
        <translation>Die Stufen Stark und Experte brauchen die Datei {path}, doch sie fehlt oder ist beschädigt. Eine Neuinstallation von Prophet stellt sie wieder her.</translation>
    </message>
    <message>
        <source>The rules leave you no other choice.</source>
        <translation>Die Regeln lassen dir keine andere Wahl.</translation>
    </message>
    <message>
        <source>You make your bid {chance}% of the time this way, and {otherwise}% with {other}.</source>
        <translation>So gelingt deine Ansage zu {chance}&#xa0;%, mit {other} zu {otherwise}&#xa0;%.</translation>
    </message>
    <message>
        <source>No card may be played until everybody has bid.</source>
        <translation>Gespielt wird erst, wenn alle angesagt haben.</translation>
    </message>
    <message>
        <source>{card} is not in the hand of the player to move.</source>
        <translation>Wer am Zug ist, hat {card} nicht auf der Hand.</translation>
    </message>
    <message>
        <source>You have {suit}, so you must follow suit.</source>
        <translation>Du hast {suit}, also musst du bedienen.</translation>
    </message>
    <message>
        <source>You have no {suit}, so you must trump.</source>
        <translation>Du kannst {suit} nicht bedienen, also musst du stechen.</translation>
    </message>
    <message>
        <source>The bidding is over.</source>
        <translation>Alle haben schon angesagt.</translation>
    </message>
    <message>
        <source>A bid must be from 0 to {cards}, not {bid}.</source>
        <translation>Die Ansage {bid} geht nicht: Möglich sind 0 bis {cards}.</translation>
    </message>
    <message>
        <source>The last bid may not be {bid}: the bids would add up to {cards}.</source>
        <translation>Die letzte Ansage darf nicht {bid} sein: Die Ansagen ergäben zusammen {cards}.</translation>
    </message>
    <message>
        <source>Somebody has bid before seat {seat}, out of turn.</source>
        <translation>Jemand hat vor Platz {seat} angesagt, ohne an der Reihe zu sein.</translation>
    </message>
    <message>
        <source>{text} is not a suit (C, S, H or D).</source>
        <translation>{text} ist keine Farbe (C, S, H oder D).</translation>
    </message>
    <message>
        <source>{text} is not a card.</source>
        <translation>{text} ist keine Karte.</translation>
    </message>
    <message>
        <source>There is no round to deal now.</source>
        <translation>Jetzt ist keine Runde zu geben.</translation>
    </message>
    <message>
        <source>The game has been ended.</source>
        <translation>Das Spiel wurde beendet.</translation>
    </message>
    <message>
        <source>A table lists 2 to {most} players, not {players}.</source>
        <translation>An einem Tisch können 2 bis {most} Spieler eingetragen sein, nicht {players}.</translation>
    </message>
    <message>
        <source>The first dealer must be a seat from 0 to {last}.</source>
        <translation>Der erste Geber muss auf einem Platz von 0 bis {last} sitzen.</translation>
    </message>
    <message>
        <source>Only the last round may be unfinished.</source>
        <translation>Nur die letzte Runde darf unvollständig sein.</translation>
    </message>
    <message>
        <source>A player who sits out has no bid and no tricks.</source>
        <translation>Wer aussetzt, sagt nichts an und macht keine Stiche.</translation>
    </message>
    <message>
        <source>Tricks are counted only after everybody has bid.</source>
        <translation>Stiche werden erst gezählt, wenn alle angesagt haben.</translation>
    </message>
    <message>
        <source>Nobody can take fewer than 0 tricks.</source>
        <translation>Niemand kann weniger als 0 Stiche machen.</translation>
    </message>
    <message>
        <source>There is no round {number}.</source>
        <translation>Es gibt keine Runde {number}.</translation>
    </message>
    <message>
        <source>A round needs {seats} entries, not {found}.</source>
        <translation>Eine Runde braucht {seats} Einträge, nicht {found}.</translation>
    </message>
    <message>
        <source>The tricks add up to {total}, but the round has {cards}.</source>
        <translation>Die Stiche ergeben zusammen {total}, die Runde hat aber {cards}.</translation>
    </message>
    <message>
        <source>A score pad seats 2 to 12 players, not {players}.</source>
        <translation>Der Spielblock hat Platz für 2 bis 12 Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Alle Spieler brauchen einen Namen.</translation>
    </message>
    <message>
        <source>A name may have at most {limit} characters.</source>
        <translation>Ein Name darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>The name {name} has a control character.</source>
        <translation>Der Name {name} enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>There is no level called {level}. The levels are: {levels}.</source>
        <translation>Es gibt keine Stufe {level}. Die Stufen heißen: {levels}.</translation>
    </message>
    <message>
        <source>A player&apos;s {key} cannot be {value}. It takes: {choices}.</source>
        <translation>Bei einem Spieler kann {key} nicht {value} sein. Möglich ist: {choices}.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>The turned card is missing.</source>
        <translation>Die aufgedeckte Karte fehlt.</translation>
    </message>
    <message>
        <source>No card is turned under these rules, but {card} is given.</source>
        <translation>Nach diesen Regeln wird keine Karte aufgedeckt, doch {card} ist angegeben.</translation>
    </message>
    <message>
        <source>{card} is not in a pack of {deck}.</source>
        <translation>{card} gehört nicht zu einem Blatt mit {deck} Karten.</translation>
    </message>
    <message>
        <source>{card} is dealt twice.</source>
        <translation>{card} wurde doppelt ausgeteilt.</translation>
    </message>
    <message>
        <source>The rule {key} cannot be {value}. It takes: {choices}.</source>
        <translation>Die Regel {key} kann nicht {value} sein. Möglich ist: {choices}.</translation>
    </message>
    <message>
        <source>There is no rule called {key}.</source>
        <translation>Es gibt keine Regel {key}.</translation>
    </message>
    <message>
        <source>A game needs 2 to 8 players, not {players}.</source>
        <translation>Ein Spiel braucht 2 bis 8 Spieler, nicht {players}.</translation>
    </message>
    <message>
        <source>{players} players with {deck} cards can hold 1 to {limit} cards each, not {cards}.</source>
        <translation>{players} Spieler können bei {deck} Karten je 1 bis {limit} Karten bekommen, nicht {cards}.</translation>
    </message>
    <message>
        <source>Only a score pad can use any pack. A played game needs 32 or 52 cards.</source>
        <translation>Ein beliebiges Blatt geht nur im Spielblock. Zum Spielen braucht Prophet 32 oder 52 Karten.</translation>
    </message>
    <message>
        <source>The rule {key} takes hand sizes from 1 to {limit}, not {value}.</source>
        <translation>Die Regel {key} erlaubt 1 bis {limit} Karten pro Hand, nicht {value}.</translation>
    </message>
    <message>
        <source>The rule {key} takes a list of 1 to {limit} entries.</source>
        <translation>Die Regel {key} braucht eine Liste mit 1 bis {limit} Einträgen.</translation>
    </message>
    <message>
        <source>{cause} You can play on: Prophet tries again after every move.</source>
        <translation>{cause} Du kannst weiterspielen: Prophet versucht es nach jedem Zug erneut.</translation>
    </message>
    <message>
        <source>{cause} They stay in {path}.</source>
        <translation>{cause} Diese Felder bleiben in {path}.</translation>
    </message>
    <message>
        <source>The game that was on the table last time is missing: {path}</source>
        <translation>Das Spiel, das zuletzt auf dem Tisch lag, fehlt: {path}</translation>
    </message>
    <message>
        <source>Round {number} has not begun yet.</source>
        <translation>Runde {number} hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>{name} sits this round out.</source>
        <translation>{name} setzt in dieser Runde aus.</translation>
    </message>
    <message>
        <source>Round {number} stays as it was: the correction was not valid.</source>
        <translation>Runde {number} bleibt, wie sie war: Die Berichtigung ging nicht auf.</translation>
    </message>
    <message>
        <source>This round is skipped, so it takes no numbers.</source>
        <translation>Diese Runde ist gestrichen, hier wird nichts eingetragen.</translation>
    </message>
    <message>
        <source>A round can add or take off {limit} points at most.</source>
        <translation>In einer Runde lassen sich höchstens {limit} Punkte gutschreiben oder abziehen.</translation>
    </message>
    <message>
        <source>{number} is more than the cards in this round.</source>
        <translation>Für {number} Stiche hat diese Runde zu wenige Karten.</translation>
    </message>
    <message>
        <source>{cause} The file has been set aside as {path}.</source>
        <translation>{cause} Die Datei wurde als {path} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{cause} {hint}</source>
        <translation>{cause} {hint}</translation>
    </message>
    <message>
        <source>It is a scoresheet exported as CSV, for a spreadsheet program. A saved game ends in .prophet.</source>
        <translation>Das ist ein als CSV exportierter Punktezettel für die Tabellenkalkulation. Ein Spielstand endet auf .prophet.</translation>
    </message>
    <message>
        <source>It is a PDF, for reading and printing. A saved game ends in .prophet.</source>
        <translation>Das ist ein PDF zum Lesen und Drucken. Ein Spielstand endet auf .prophet.</translation>
    </message>
    <message>
        <source>an object with an object for each round number</source>
        <translation>ein Objekt mit einem Objekt je Rundennummer</translation>
    </message>
    <message>
        <source>“daily” must be a date such as 2026-12-24, not {value}.</source>
        <translation>„daily“ muss ein Datum wie 2026-12-24 sein, nicht {value}.</translation>
    </message>
    <message>
        <source>It has {found} rounds, but these rules make {most}.</source>
        <translation>Das Spiel hat {found} Runden, nach diesen Regeln gibt es aber {most}.</translation>
    </message>
    <message>
        <source>It is marked as ended, but has no round.</source>
        <translation>Das Spiel ist als beendet markiert, hat aber keine Runde.</translation>
    </message>
    <message>
        <source>Entry {number} of “{field}” must be an object in curly brackets.</source>
        <translation>Eintrag {number} von „{field}“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>{cause} It is kept, but has no effect.</source>
        <translation>{cause} Das Feld bleibt erhalten, bewirkt aber nichts.</translation>
    </message>
    <message>
        <source>These keys are kept too, but have no effect: {keys}.</source>
        <translation>Auch diese Felder bleiben erhalten, bewirken aber nichts: {keys}.</translation>
    </message>
    <message>
        <source>In the rules</source>
        <translation>In den Regeln</translation>
    </message>
    <message>
        <source>In the scoring</source>
        <translation>In der Wertung</translation>
    </message>
    <message>
        <source>Player {name}</source>
        <translation>Bei {name}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>The key {key} is read only in a game of version 2, and this one says version 1.</source>
        <translation>Das Feld {key} gilt erst ab Version 2, und dieser Spielstand nennt Version 1.</translation>
    </message>
    <message>
        <source>Prophet cannot use the value of the key {key}.</source>
        <translation>Mit dem Wert im Feld {key} kann Prophet nichts anfangen.</translation>
    </message>
    <message>
        <source>Prophet does not know the key {key}. Did you mean {meant}?</source>
        <translation>Prophet kennt das Feld {key} nicht. Meinst du {meant}?</translation>
    </message>
    <message>
        <source>Prophet does not know the key {key}.</source>
        <translation>Prophet kennt das Feld {key} nicht.</translation>
    </message>
    <message>
        <source>A player who sits out has no cards and no bid.</source>
        <translation>Wer aussetzt, hat weder Karten noch eine Ansage.</translation>
    </message>
    <message>
        <source>{name} cannot make the move {move}. {cause}</source>
        <translation>Der Zug {move} ist für {name} nicht erlaubt. {cause}</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}: {cause}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read ({cause}).</source>
        <translation>Die Datei lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten 1 MB.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <translation>Die Datei ist mehr als {limit} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is not valid JSON: it breaks off or goes wrong at line {line}, column {column}.</source>
        <translation>Die Datei ist kein gültiges JSON: In Zeile {line}, Spalte {column} bricht sie ab oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>It holds a number that is far too long.</source>
        <translation>Die Datei enthält eine viel zu lange Zahl.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message>
        <source>The field {field} is given twice.</source>
        <translation>Das Feld {field} kommt doppelt vor.</translation>
    </message>
    <message>
        <source>It is not a file of the format {format}.</source>
        <translation>Das ist keine Datei im Format {format}.</translation>
    </message>
    <message>
        <source>It comes from a newer Prophet (format version {version}). Please update.</source>
        <translation>Die Datei stammt aus einer neueren Version von Prophet (Format {version}). Bitte aktualisiere das Programm.</translation>
    </message>
    <message>
        <source>There is no format version {version}.</source>
        <translation>Eine Formatversion {version} gibt es nicht.</translation>
    </message>
    <message>
        <source>The field “{field}” is missing or null.</source>
        <translation>Das Feld „{field}“ fehlt oder steht auf „null“.</translation>
    </message>
    <message>
        <source>“{field}” must be {expected}, not {value}.</source>
        <translation>„{field}“ muss {expected} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>from {low} to {high}</source>
        <translation>eine Zahl von {low} bis {high}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a date and time such as 2026-12-24T20:15:00</source>
        <translation>ein Zeitpunkt wie 2026-12-24T20:15:00</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>an object in curly brackets</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>“{field}” must have {count} entries, not {found}.</source>
        <translation>„{field}“ muss {count} Einträge haben, nicht {found}.</translation>
    </message>
    <message>
        <source>The setting {key} cannot be {value}.</source>
        <translation>Die Einstellung {key} kann nicht {value} sein.</translation>
    </message>
    <message>
        <source>The setting {key} lists 2 to {most} players, not {found}.</source>
        <translation>Die Einstellung {key} braucht 2 bis {most} Spieler, nicht {found}.</translation>
    </message>
    <message>
        <source>{path} was changed by another window or program, and stays as it is.</source>
        <translation>Die Datei {path} wurde von einem anderen Fenster oder Programm geändert und bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>{path} is missing. The game goes on from the copy that Prophet has kept.</source>
        <translation>{path} fehlt. Das Spiel geht mit Prophets eigener Kopie weiter.</translation>
    </message>
    <message>
        <source>{path} is no longer there.</source>
        <translation>{path} ist nicht mehr da.</translation>
    </message>
    <message>
        <source>The game is saved in {path} again.</source>
        <translation>Das Spiel wird wieder in {path} gespeichert.</translation>
    </message>
    <message>
        <source>{cause} The game is safe in Prophet&apos;s own folder, and your file is tried again after every move.</source>
        <translation>{cause} Das Spiel liegt sicher in Prophets eigenem Ordner. Nach jedem Zug versucht Prophet es wieder mit deiner Datei.</translation>
    </message>
    <message>
        <source>Your file is saved, but Prophet could not keep its own copy. {cause}</source>
        <translation>Deine Datei ist gespeichert, aber Prophet konnte keine eigene Kopie anlegen. {cause}</translation>
    </message>
    <message>
        <source>{cause} This game is now saved as {path}.</source>
        <translation>{cause} Dieses Spiel wird jetzt als {path} gespeichert.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>it is write-protected or in use</source>
        <translation>Das Ziel ist schreibgeschützt oder in Gebrauch</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Den Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}.</source>
        <translation>{path} ließ sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment&#xa0;…</translation>
    </message>
    <message>
        <source>Press Space or tap the table to go on.</source>
        <translation>Weiter mit der Leertaste, oder tippe auf den Tisch.</translation>
    </message>
    <message>
        <source>Waiting for the phone of {name}…</source>
        <translation>Warten auf das Handy von {name}&#xa0;…</translation>
    </message>
    <message>
        <source>Play {card}.</source>
        <translation>Spiel {card}.</translation>
    </message>
    <message>
        <source>Bid {bid}.</source>
        <translation>Sag {bid} an.</translation>
    </message>
    <message>
        <source>Type your bid, or choose it with the arrow keys and press Enter.</source>
        <translation>Tippe deine Ansage ein, oder nimm die Pfeiltasten und die Eingabetaste.</translation>
    </message>
    <message>
        <source>Choose a card with the arrow keys, then press Enter.</source>
        <translation>Wähle mit den Pfeiltasten eine Karte, dann Eingabetaste.</translation>
    </message>
    <message>
        <source>Full game</source>
        <translation>Ganzes Spiel</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>House rules: {name}</source>
        <translation>Hausregeln: {name}</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>etwa %n Minute</numerusform>
            <numerusform>etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave it empty to shuffle afresh</source>
        <translation>Leer lassen, um neu zu mischen</translation>
    </message>
    <message>
        <source>Deal number, to play the same cards again</source>
        <translation>Spielnummer, um dieselben Karten noch einmal zu spielen</translation>
    </message>
    <message>
        <source>Hints and deal number</source>
        <translation>Tipps und Spielnummer</translation>
    </message>
    <message>
        <source>A deal number has 1 to {limit} digits.</source>
        <translation>Eine Spielnummer hat 1 bis {limit} Ziffern.</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Pass the computer round.</source>
        <translation>Der Computer geht reihum.</translation>
    </message>
    <message>
        <source>Scan a code; nothing to install.</source>
        <translation>Code scannen, nichts installieren.</translation>
    </message>
    <message>
        <source>How will you play?</source>
        <translation>Wie spielt ihr?</translation>
    </message>
    <message>
        <source>Keep score for real cards</source>
        <translation>Punkte aufschreiben (echte Karten)</translation>
    </message>
    <message>
        <source>Who deals first?</source>
        <translation>Wer gibt zuerst?</translation>
    </message>
    <message>
        <source>List the players as they sit, clockwise.</source>
        <translation>Trage alle so ein, wie sie sitzen: im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>The scoresheet is copied. Paste it into a spreadsheet or a letter.</source>
        <translation>Der Punktezettel ist kopiert. Du kannst ihn in eine Tabelle oder einen Brief einfügen.</translation>
    </message>
    <message>
        <source>Scoresheet</source>
        <translation>Punktezettel</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>Die Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
        <source>Your game is saved as {path}.</source>
        <translation>Dein Spiel ist als {path} gespeichert.</translation>
    </message>
    <message>
        <source>Prophet cannot start.</source>
        <translation>Prophet kann nicht starten.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved. Use “Save as…” to keep them somewhere else.</source>
        <translation>Deine letzten Züge sind nicht gespeichert. Mit „Speichern unter&#xa0;…“ kannst du sie woanders sichern.</translation>
    </message>
    <message>
        <source>Your games are saved in {path}.</source>
        <translation>Deine Spiele sind in {path} gespeichert.</translation>
    </message>
    <message>
        <source>Prophet ran into an unexpected error.</source>
        <translation>In Prophet ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Like the paper: a row per round</source>
        <translation>Wie auf Papier: eine Zeile je Runde</translation>
    </message>
    <message>
        <source>For analysis: a row per round and player</source>
        <translation>Zum Auswerten: eine Zeile je Runde und Spieler</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon (German Excel)</source>
        <translation>Semikolon (deutsches Excel)</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Prophet history</source>
        <translation>Prophet-Chronik</translation>
    </message>
    <message>
        <source>CSV tables</source>
        <translation>CSV-Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Prophet games</source>
        <translation>Prophet-Spiele</translation>
    </message>
    <message>
        <source>Saved as {name} in {folder}.</source>
        <translation>Als {name} im Ordner {folder} gespeichert.</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Die Datei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>with undo</source>
        <translation>mit Zurücknehmen</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>mit Tipps</translation>
    </message>
    <message>
        <source>History and statistics</source>
        <translation>Chronik und Statistik</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Nachlese&#xa0;…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Export all games…</source>
        <translation>Alle Spiele exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Finished games will be listed here.</source>
        <translation>Hier erscheinen die beendeten Spiele.</translation>
    </message>
    <message>
        <source>Reading games</source>
        <translation>Spiele werden gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>vorzeitig beendet</translation>
    </message>
    <message>
        <source>deal of the day</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>second ending, not counted</source>
        <translation>zweites Ende, zählt nicht</translation>
    </message>
    <message>
        <source>chosen deal</source>
        <translation>mit Spielnummer</translation>
    </message>
    <message>
        <source>with card memory</source>
        <translation>mit Kartengedächtnis</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Das Spiel ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>32 cards</source>
        <translation>32 Karten</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>52 cards</source>
        <translation>52 Karten</translation>
    </message>
    <message>
        <source>Any pack</source>
        <translation>Beliebiges Blatt</translation>
    </message>
    <message>
        <source>Play the turning round twice</source>
        <translation>Die Runde am Wendepunkt zweimal spielen</translation>
    </message>
    <message>
        <source>Size of the hands</source>
        <translation>Kartenzahl</translation>
    </message>
    <message>
        <source>Largest hand</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>First to bid</source>
        <translation>Erste Ansage</translation>
    </message>
    <message>
        <source>The dealer</source>
        <translation>Der Geber</translation>
    </message>
    <message>
        <source>Smallest hand</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Cards each, round by round</source>
        <translation>Karten je Spieler, Runde für Runde</translation>
    </message>
    <message>
        <source>Up, then down</source>
        <translation>Erst aufwärts, dann abwärts</translation>
    </message>
    <message>
        <source>Down, then up</source>
        <translation>Erst abwärts, dann aufwärts</translation>
    </message>
    <message>
        <source>Only up</source>
        <translation>Nur aufwärts</translation>
    </message>
    <message>
        <source>Only down</source>
        <translation>Nur abwärts</translation>
    </message>
    <message>
        <source>As listed below</source>
        <translation>Nach der Liste unten</translation>
    </message>
    <message>
        <source>At this table a hand has 1 to {limit} cards, not {value}.</source>
        <translation>An diesem Tisch gibt es je 1 bis {limit} Karten, nicht {value}.</translation>
    </message>
    <message>
        <source>Bidding and play</source>
        <translation>Ansage und Spiel</translation>
    </message>
    <message>
        <source>Left of the dealer</source>
        <translation>Links vom Geber</translation>
    </message>
    <message>
        <source>By our list</source>
        <translation>Nach eigener Liste</translation>
    </message>
    <message>
        <source>Make the list of trumps longer</source>
        <translation>Die Liste der Trümpfe verlängern</translation>
    </message>
    <message>
        <source>Make the list of trumps shorter</source>
        <translation>Die Liste der Trümpfe kürzen</translation>
    </message>
    <message>
        <source>Then the list starts again.</source>
        <translation>Dann von vorn.</translation>
    </message>
    <message>
        <source>In which rounds the bids must not add up</source>
        <translation>In welchen Runden die Ansagen nicht aufgehen dürfen</translation>
    </message>
    <message>
        <source>with {cards} cards or more</source>
        <translation>ab {cards} Karten</translation>
    </message>
    <message>
        <source>in every round</source>
        <translation>in jeder Runde</translation>
    </message>
    <message>
        <source>None</source>
        <comment>trump</comment>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Trump in round {number}</source>
        <translation>Trumpf in Runde {number}</translation>
    </message>
    <message>
        <source>Tricks always count</source>
        <translation>Stiche zählen immer</translation>
    </message>
    <message>
        <source>Only exact bids count</source>
        <translation>Nur Treffer zählen</translation>
    </message>
    <message>
        <source>A miss costs points</source>
        <translation>Verfehlen kostet Punkte</translation>
    </message>
    <message>
        <source>In squares</source>
        <translation>Im Quadrat</translation>
    </message>
    <message>
        <source>In tens</source>
        <translation>In Zehnern</translation>
    </message>
    <message>
        <source>By our own numbers</source>
        <translation>Nach eigenen Zahlen</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Zum Beispiel</translation>
    </message>
    <message>
        <source>Points are whole numbers from −{limit} to {limit}, not {value}.</source>
        <translation>Punkte sind ganze Zahlen von −{limit} bis {limit}, nicht {value}.</translation>
    </message>
    <message>
        <source>Exact bid</source>
        <translation>Ansage getroffen</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Per trick</source>
        <translation>Je Stich</translation>
    </message>
    <message>
        <source>Times tricks²</source>
        <translation>× Stiche²</translation>
    </message>
    <message>
        <source>Exact bid of 0</source>
        <translation>Ansage 0 getroffen</translation>
    </message>
    <message>
        <source>Per card in the hand</source>
        <translation>Je Handkarte</translation>
    </message>
    <message>
        <source>Missed bid</source>
        <translation>Ansage verfehlt</translation>
    </message>
    <message>
        <source>In any case</source>
        <translation>In jedem Fall</translation>
    </message>
    <message>
        <source>Per trick off</source>
        <translation>Je Stich daneben</translation>
    </message>
    <message>
        <source>Times tricks off²</source>
        <translation>× Abweichung²</translation>
    </message>
    <message>
        <source>Trump</source>
        <translation>Trumpf</translation>
    </message>
    <message>
        <source>A card is turned up</source>
        <translation>Eine Karte wird aufgedeckt</translation>
    </message>
    <message>
        <source>The suits take turns</source>
        <translation>Die Farben wechseln sich ab</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Prophet</source>
        <translation>Prophet</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Stiche-Raten</source>
        <translation>Stiche-Raten</translation>
    </message>
    <message>
        <source>Oh Hell</source>
        <translation>Oh Hell</translation>
    </message>
    <message>
        <source>tricks off</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Exact bid: {formula}</source>
        <translation>Ansage getroffen: {formula}</translation>
    </message>
    <message>
        <source>cards dealt to each</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>Exact bid of 0: {formula}</source>
        <translation>Ansage 0 getroffen: {formula}</translation>
    </message>
    <message>
        <source>Missed bid: {formula}</source>
        <translation>Ansage verfehlt: {formula}</translation>
    </message>
    <message>
        <source>Bid 0, took 0 of {cards}: {points}</source>
        <translation>0 angesagt, 0 von {cards} gemacht: {points}</translation>
    </message>
    <message>
        <source>Bid {bid}, took {tricks}: {points}</source>
        <translation>{bid} angesagt, {tricks} gemacht: {points}</translation>
    </message>
    <message>
        <source>Whoever cannot follow suit must trump</source>
        <translation>Wer nicht bedienen kann, muss stechen</translation>
    </message>
    <message>
        <source>The bids must not add up to the tricks</source>
        <translation>Die Ansagen dürfen nicht aufgehen</translation>
    </message>
    <message>
        <source>One-card rounds are forehead rounds</source>
        <translation>Runden mit einer Karte sind Stirnrunden</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Name für diese Regeln</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Forget these rules</source>
        <translation>Diese Regeln löschen</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Give the rules a name of their own.</source>
        <translation>Gib den Regeln einen eigenen Namen.</translation>
    </message>
    <message>
        <source>First correct the number that is marked below.</source>
        <translation>Berichtige zuerst die unten genannte Zahl.</translation>
    </message>
    <message>
        <source>These rules replace the earlier “{name}”.</source>
        <translation>Diese Regeln ersetzen die bisherige Variante „{name}“.</translation>
    </message>
    <message>
        <source>The rules are saved as “{name}”.</source>
        <translation>Die Regeln sind als „{name}“ gespeichert.</translation>
    </message>
    <message>
        <source>no trump when all cards are dealt</source>
        <translation>ohne Trumpf, wenn alle Karten ausgeteilt sind</translation>
    </message>
    <message>
        <source>The game was not deleted.</source>
        <translation>Das Spiel wurde nicht gelöscht.</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Dieses Spiel endgültig löschen?</translation>
    </message>
    <message>
        <source>Save it somewhere else, or its latest moves will be lost.</source>
        <translation>Speichere es woanders, sonst gehen die letzten Züge verloren.</translation>
    </message>
    <message>
        <source>The game on the table could not be saved.</source>
        <translation>Das laufende Spiel ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter&#xa0;…</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>A German family card game. Built with Qt, which is used under the GNU LGPL, version 3.</source>
        <translation>Ein Kartenspiel für die Familie. Verwendet Qt unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Mutig</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Spoiler</source>
        <translation>Spielverderber</translation>
    </message>
    <message>
        <source>Style: {style}</source>
        <translation>Spielweise: {style}</translation>
    </message>
    <message>
        <source>Choose a computer player</source>
        <translation>Computergegner wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The new name holds for all of this game. Earlier games keep the old one.</source>
        <translation>Der neue Name gilt für dieses ganze Spiel. In früheren Spielen bleibt der alte.</translation>
    </message>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} heißt jetzt {new}.</translation>
    </message>
    <message>
        <source>Let a computer play</source>
        <translation>Computer übernimmt</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Übernehmen lassen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>From now on a computer plays for {name}, who keeps the points and can have the cards back at any time.</source>
        <translation>Ab sofort übernimmt ein Computer. {name} behält die Punkte und kann jederzeit wieder selbst spielen.</translation>
    </message>
    <message>
        <source>A computer now plays for {name}.</source>
        <translation>Für {name} spielt jetzt ein Computer.</translation>
    </message>
    <message>
        <source>Level and style</source>
        <translation>Stufe und Spielweise</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>{name} plays like this from the next move on.</source>
        <translation>So spielt {name} ab dem nächsten Zug.</translation>
    </message>
    <message>
        <source>{name} now plays as: {level}, {style}.</source>
        <translation>{name} spielt jetzt so: {level}, {style}.</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Wieder mitspielen</translation>
    </message>
    <message>
        <source>Sit out or leave</source>
        <translation>Aussetzen oder gehen</translation>
    </message>
    <message>
        <source>The points stay on the sheet, and {name} can come back at any time.</source>
        <translation>Die Punkte bleiben stehen, und {name} kann jederzeit wieder einsteigen.</translation>
    </message>
    <message>
        <source>It is still the same person</source>
        <translation>Es bleibt dieselbe Person</translation>
    </message>
    <message>
        <source>This game will count for {other}. If {name} was only another spelling, merge the two under People.</source>
        <translation>Dieses Spiel zählt dann für {other}. War {name} nur eine andere Schreibweise, führe beide unter „Personen“ zusammen.</translation>
    </message>
    <message>
        <source>{name} gets the new name everywhere: in this game, in the history and in new games.</source>
        <translation>{name} bekommt den neuen Namen überall: in diesem Spiel, in der Chronik und in neuen Spielen.</translation>
    </message>
    <message>
        <source>Leaves now: a computer finishes this round</source>
        <translation>Geht sofort: Ein Computer spielt diese Runde zu Ende</translation>
    </message>
    <message>
        <source>{name} still finishes this round.</source>
        <translation>{name} spielt diese Runde noch zu Ende.</translation>
    </message>
    <message>
        <source>This is the last round, so it matters only if you add rounds.</source>
        <translation>Dies ist die letzte Runde. Das wirkt sich also nur aus, wenn ihr Runden anhängt.</translation>
    </message>
    <message>
        <source>{name} plays again from round {number}.</source>
        <translation>{name} spielt ab Runde {number} wieder mit.</translation>
    </message>
    <message>
        <source>{name} is not dealt in from round {number}.</source>
        <translation>{name} bekommt ab Runde {number} keine Karten mehr.</translation>
    </message>
    <message>
        <source>{name} has not played yet, and is taken off the sheet.</source>
        <translation>{name} hat noch nicht mitgespielt und wird vom Zettel gestrichen.</translation>
    </message>
    <message>
        <source>The hands are as large again as they were planned.</source>
        <translation>Es gibt wieder so viele Karten wie geplant.</translation>
    </message>
    <message>
        <source>{name} is no longer at the table.</source>
        <translation>{name} sitzt nicht mehr am Tisch.</translation>
    </message>
    <message>
        <source>Somebody joins</source>
        <translation>Jemand kommt dazu</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>0 points</source>
        <translation>0 Punkten</translation>
    </message>
    <message>
        <source>The lowest score</source>
        <translation>dem niedrigsten Stand</translation>
    </message>
    <message>
        <source>The average score</source>
        <translation>dem Durchschnitt</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Sits</source>
        <translation>Sitzt</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>after {one}, before {other}</source>
        <translation>nach {one}, vor {other}</translation>
    </message>
    <message>
        <source>Plays from round {number}, starting with {points}.</source>
        <translation>Spielt ab Runde {number} mit. Zum Einstieg: {points}.</translation>
    </message>
    <message>
        <source>Plays from round {number}. As things stand, that is a start with {points}.</source>
        <translation>Spielt ab Runde {number} mit. Zum Einstieg nach jetzigem Stand: {points}.</translation>
    </message>
    <message>
        <source>{name} plays from round {number}.</source>
        <translation>{name} spielt ab Runde {number} mit.</translation>
    </message>
    <message>
        <source>{name} (computer: {level}, {style})</source>
        <translation>{name} (Computer: {level}, {style})</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>{name} ändern</translation>
    </message>
    <message>
        <source>+ Person</source>
        <translation>+ Person</translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Computer</translation>
    </message>
    <message>
        <source>Play as {name}</source>
        <translation>Als {name} spielen</translation>
    </message>
    <message>
        <source>Add {name}</source>
        <translation>{name} dazusetzen</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Change the table</source>
        <translation>Spiel ändern</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt mit</translation>
    </message>
    <message>
        <source>Somebody joins…</source>
        <translation>Jemand kommt dazu&#xa0;…</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Das Spiel geht weiter.</translation>
    </message>
    <message>
        <source>Take the end back and play on</source>
        <translation>Doch weiterspielen</translation>
    </message>
    <message>
        <source>Fewer or more rounds…</source>
        <translation>Weniger oder mehr Runden&#xa0;…</translation>
    </message>
    <message>
        <source>End the game now…</source>
        <translation>Spiel jetzt beenden&#xa0;…</translation>
    </message>
    <message>
        <source>Level and style…</source>
        <translation>Stufe und Spielweise&#xa0;…</translation>
    </message>
    <message>
        <source>{name} plays the cards again.</source>
        <translation>{name} spielt wieder selbst.</translation>
    </message>
    <message>
        <source>Give the cards back</source>
        <translation>Wieder selbst spielen</translation>
    </message>
    <message>
        <source>Let a computer play…</source>
        <translation>Computer übernimmt&#xa0;…</translation>
    </message>
    <message>
        <source>Come back…</source>
        <translation>Wieder mitspielen&#xa0;…</translation>
    </message>
    <message>
        <source>Sit out or leave…</source>
        <translation>Aussetzen oder gehen&#xa0;…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen&#xa0;…</translation>
    </message>
    <message>
        <source>The game was ended after round {number} of {rounds}.</source>
        <translation>Das Spiel wurde nach Runde {number} von {rounds} beendet.</translation>
    </message>
    <message>
        <source>The game is over. You can add rounds to it.</source>
        <translation>Das Spiel ist aus. Du kannst noch Runden anhängen.</translation>
    </message>
    <message>
        <source>This is round {number} of {rounds}.</source>
        <translation>Ihr seid in Runde {number} von {rounds}.</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>A computer is playing these cards ({level})</source>
        <translation>Ein Computer hat übernommen ({level})</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>Spielt nicht mit</translation>
    </message>
    <message>
        <source>Not playing from round {number}</source>
        <translation>Spielt ab Runde {number} nicht mit</translation>
    </message>
    <message>
        <source>Plays from round {number}</source>
        <translation>Spielt ab Runde {number} mit</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Two players are called {name}.</source>
        <translation>Zwei Spieler heißen {name}.</translation>
    </message>
    <message>
        <source>Allow hints, tutor and card memory</source>
        <translation>Tipps, Trainer und Kartengedächtnis erlauben</translation>
    </message>
    <message>
        <source>All hands, face up</source>
        <translation>Alle Karten, aufgedeckt</translation>
    </message>
    <message>
        <source>Not dealt</source>
        <translation>Nicht ausgeteilt</translation>
    </message>
    <message>
        <source>{tricks} of {bid}</source>
        <translation>{tricks} von {bid}</translation>
    </message>
    <message>
        <source>Bid: {bid}</source>
        <translation>Ansage: {bid}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Filz</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>Vierfarbig</translation>
    </message>
    <message>
        <source>German</source>
        <comment>suits</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Leave each trick until I go on</source>
        <translation>Jeden Stich liegen lassen, bis ich weitermache</translation>
    </message>
    <message>
        <source>When I play alone and only one card is allowed, play it for me</source>
        <translation>Wenn ich allein spiele: die einzige erlaubte Karte für mich legen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Large numbers and suits on the cards</source>
        <translation>Große Zahlen und Farbzeichen auf den Karten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Hand order</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Trumps on the right</source>
        <translation>Trümpfe rechts</translation>
    </message>
    <message>
        <source>Trumps on the left</source>
        <translation>Trümpfe links</translation>
    </message>
    <message>
        <source>Always the same</source>
        <translation>Immer gleich</translation>
    </message>
    <message>
        <source>High cards on the left</source>
        <translation>Hohe Karten links</translation>
    </message>
    <message>
        <source>Tutor: stop me before a clear blunder</source>
        <translation>Trainer: vor einem groben Patzer warnen</translation>
    </message>
    <message>
        <source>Card memory: show the cards that are gone</source>
        <translation>Kartengedächtnis: gefallene Karten zeigen</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Show tips for beginners</source>
        <translation>Hinweise für Neulinge zeigen</translation>
    </message>
    <message>
        <source>As set for each game</source>
        <translation>Wie im jeweiligen Spiel eingestellt</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen&#xa0;…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zusammenführen&#xa0;…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Everybody who plays is remembered here, with a face of their choice.</source>
        <translation>Hier stehen alle, die mitspielen, mit einem Bild ihrer Wahl.</translation>
    </message>
    <message>
        <source>New person…</source>
        <translation>Neue Person&#xa0;…</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>formerly {names}</source>
        <translation>früher {names}</translation>
    </message>
    <message>
        <source>No finished game yet</source>
        <translation>Noch kein Spiel zu Ende gespielt</translation>
    </message>
    <message>
        <source>What is the new person called?</source>
        <translation>Wie heißt die neue Person?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Earlier games will count under the new name.</source>
        <translation>Frühere Spiele zählen dann unter dem neuen Namen.</translation>
    </message>
    <message>
        <source>The games of {name} now count for {other}.</source>
        <translation>Die Spiele von {name} zählen jetzt für {other}.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>copy of the missing {name}</source>
        <translation>Kopie der fehlenden Datei {name}</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Angefangene Spiele</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>Seite {number}</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>There is no unfinished game.</source>
        <translation>Es gibt kein angefangenes Spiel.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccurate</source>
        <translation>Ungenau</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Result and calendar</source>
        <translation>Ergebnis und Kalender</translation>
    </message>
    <message>
        <source>Learn from your mistakes</source>
        <translation>Aus Fehlern lernen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Nachlese</translation>
    </message>
    <message>
        <source>Try opponents that fit you better: {level}…</source>
        <translation>Diese Gegner passen besser zu dir: {level}&#xa0;…</translation>
    </message>
    <message>
        <source>The coach is going through the game…</source>
        <translation>Der Trainer geht das Spiel durch&#xa0;…</translation>
    </message>
    <message>
        <source>This game does not count for the skill figure.</source>
        <translation>Dieses Spiel zählt nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>Your skill: {figure} ({level}), probably between {low} and {high}.</source>
        <translation>Deine Spielstärke: {figure} ({level}), wohl zwischen {low} und {high}.</translation>
    </message>
    <message>
        <source>This game: {figure}.</source>
        <translation>Dieses Spiel: {figure}.</translation>
    </message>
    <message>
        <source>Trend: {change}.</source>
        <translation>Tendenz: {change}.</translation>
    </message>
    <message>
        <source>Costs most: {kind}.</source>
        <translation>Kostet am meisten: {kind}.</translation>
    </message>
    <message>
        <source>Whose decisions</source>
        <translation>Entscheidungen von</translation>
    </message>
    <message>
        <source>Looking for slips…</source>
        <translation>Suche nach Fehlern&#xa0;…</translation>
    </message>
    <message>
        <source>Right! That is as good as any.</source>
        <translation>Richtig! Besser geht es nicht.</translation>
    </message>
    <message>
        <source>Slip {number} of {slips}</source>
        <translation>Fehler {number} von {slips}</translation>
    </message>
    <message>
        <source>Find a better bid</source>
        <translation>Finde eine bessere Ansage</translation>
    </message>
    <message>
        <source>Find a better card</source>
        <translation>Finde eine bessere Karte</translation>
    </message>
    <message>
        <source>In the game you played {card}.</source>
        <translation>Im Spiel hast du {card} gespielt.</translation>
    </message>
    <message>
        <source>In the game you bid {bid}.</source>
        <translation>Im Spiel hast du {bid} angesagt.</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message numerus="yes">
        <source>This one comes back in %n day(s).</source>
        <translation>
            <numerusform>Diese Aufgabe kommt morgen wieder.</numerusform>
            <numerusform>Diese Aufgabe kommt in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>No slips</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>You found {found} of {slips} at the first try.</source>
        <translation>Du hast {found} von {slips} im ersten Anlauf gelöst.</translation>
    </message>
    <message>
        <source>The coach has nothing to show you here.</source>
        <translation>Hier hat der Trainer nichts zu bemängeln.</translation>
    </message>
    <message>
        <source>The others will wait for you on the start screen tomorrow.</source>
        <translation>Die übrigen warten morgen auf der Startseite auf dich.</translation>
    </message>
    <message>
        <source>Next person</source>
        <translation>Nächste Person</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Nichts steht an</translation>
    </message>
    <message>
        <source>What you miss under “Learn from your mistakes” after a game comes back here.</source>
        <translation>Was du nach einem Spiel unter „Aus Fehlern lernen“ nicht gleich löst, kommt hier wieder.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <translation>Teuerste Entscheidungen</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>Ausgewertete Runden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation>Glück und Können</translation>
    </message>
    <message>
        <source>The cards promised {points}</source>
        <translation>Die Karten versprachen {points}</translation>
    </message>
    <message>
        <source>Round {number}: {move} ({cost})</source>
        <translation>Runde {number}: {move} ({cost})</translation>
    </message>
    <message>
        <source>Decisions {points}</source>
        <translation>Entscheidungen {points}</translation>
    </message>
    <message>
        <source>Luck {points}</source>
        <translation>Glück {points}</translation>
    </message>
    <message>
        <source>Scored {points}</source>
        <translation>Erzielt {points}</translation>
    </message>
    <message>
        <source>Trick {number} of {tricks}</source>
        <translation>Stich {number} von {tricks}</translation>
    </message>
    <message>
        <source>The coach&apos;s choice</source>
        <translation>Wahl des Trainers</translation>
    </message>
    <message>
        <source>{name} did not play this round.</source>
        <translation>{name} hat diese Runde nicht mitgespielt.</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>A computer made this move for {name}.</source>
        <translation>Diesen Zug hat ein Computer für {name} gemacht.</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Keine Wahl</translation>
    </message>
    <message>
        <source>The rules allowed only this move.</source>
        <translation>Die Regeln erlaubten nur diesen Zug.</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The pack has {deck} cards in four suits. Here is one suit, from low to high.</source>
        <translation>Das Blatt hat {deck} Karten in vier Farben. Hier ist eine Farbe, von niedrig bis hoch.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>The deal moves clockwise. Cards for each player, round by round: {sizes}.</source>
        <translation>Gegeben wird reihum im Uhrzeigersinn. Karten je Spieler, Runde für Runde: {sizes}.</translation>
    </message>
    <message>
        <source>The next card is turned up, and its suit is trump.</source>
        <translation>Die nächste Karte wird aufgedeckt, ihre Farbe ist Trumpf.</translation>
    </message>
    <message>
        <source>When the whole pack is dealt, there is no trump.</source>
        <translation>Werden alle Karten ausgeteilt, gibt es keinen Trumpf.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Das Geben</translation>
    </message>
    <message>
        <source>no trump</source>
        <translation>ohne Trumpf</translation>
    </message>
    <message>
        <source>Trump goes by a list, which starts again when it is used up: {suits}.</source>
        <translation>Trumpf ist der Reihe nach und dann wieder von vorn: {suits}.</translation>
    </message>
    <message>
        <source>The dealer bids first and leads the first trick.</source>
        <translation>Der Geber sagt zuerst an und spielt zum ersten Stich aus.</translation>
    </message>
    <message>
        <source>The player left of the dealer bids first and leads the first trick.</source>
        <translation>Wer links vom Geber sitzt, sagt zuerst an und spielt zum ersten Stich aus.</translation>
    </message>
    <message>
        <source>The last bidder may not make the bids add up to the number of tricks.</source>
        <translation>Wer zuletzt ansagt, darf die Ansagen nicht aufgehen lassen: Ihre Summe muss von der Zahl der Stiche abweichen.</translation>
    </message>
    <message>
        <source>Everybody plays one card; together they make a trick. You must play the suit that was led if you can.</source>
        <translation>Alle spielen eine Karte, zusammen ist das ein Stich. Die ausgespielte Farbe musst du bedienen, wenn du kannst.</translation>
    </message>
    <message>
        <source>If you cannot, you must play a trump if you have one. Otherwise play any card.</source>
        <translation>Kannst du nicht bedienen, musst du stechen, also einen Trumpf spielen. Hast du keinen, wirfst du eine beliebige Karte ab.</translation>
    </message>
    <message>
        <source>If you cannot, play any card, a trump or another.</source>
        <translation>Kannst du nicht bedienen, darfst du stechen oder eine beliebige Karte abwerfen.</translation>
    </message>
    <message>
        <source>Nobody has to beat a card. The highest trump takes the trick, or else the highest card of the suit led. Whoever takes it leads next.</source>
        <translation>Niemand muss höher spielen. Den Stich macht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Wer ihn macht, spielt als Nächstes aus.</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>Ausspiel</translation>
    </message>
    <message>
        <source>Each round, you predict how many tricks you will take. What counts is being exactly right, so poor cards can score as well as good ones. The highest total at the end wins; a tie is shared.</source>
        <translation>In jeder Runde sagst du an, wie viele Stiche du machen wirst. Es kommt darauf an, genau zu treffen; mit schlechten Karten kannst du also genauso punkten wie mit guten. Wer am Ende die meisten Punkte hat, gewinnt; bei Gleichstand wird der Platz geteilt.</translation>
    </message>
    <message>
        <source>Follows suit</source>
        <translation>Bedient</translation>
    </message>
    <message>
        <source>Trumps and wins</source>
        <translation>Sticht, gewinnt</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Das Spielen</translation>
    </message>
    <message>
        <source>With only one card each, you hold yours to your forehead unseen. You see everybody&apos;s card but your own, so listen to their bids: they can see it.</source>
        <translation>Hat jeder nur eine Karte, hältst du deine ungesehen an die Stirn. Du siehst alle Karten außer deiner eigenen. Achte also auf die Ansagen der anderen: Sie sehen deine Karte.</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Mitspieler</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Forehead round</source>
        <translation>Stirnrunde</translation>
    </message>
    <message>
        <source>Going clockwise, everybody says how many tricks they will take: none, some or all of them.</source>
        <translation>Im Uhrzeigersinn sagen alle an, wie viele Stiche sie machen werden: keinen, einige oder alle.</translation>
    </message>
    <message>
        <source>Every bid is allowed, even if the bids then add up to the number of tricks.</source>
        <translation>Jede Ansage ist erlaubt, auch wenn die Ansagen dann aufgehen, also zusammen die Zahl der Stiche ergeben.</translation>
    </message>
    <message>
        <source>That holds only in rounds with {cards} cards or more.</source>
        <translation>Das gilt erst in Runden ab {cards} Karten.</translation>
    </message>
    <message>
        <source>At one screen</source>
        <translation>An einem Bildschirm</translation>
    </message>
    <message>
        <source>Between turns everybody can watch the table, with no hand in view. When it names you, the others look away. Leave keys and mouse alone for a second, then press the button to see your cards. They disappear as soon as you have moved.</source>
        <translation>Zwischen den Zügen dürfen alle auf den Tisch schauen; Handkarten sind nicht zu sehen. Steht dort dein Name, schauen die anderen weg. Lass Tasten und Maus eine Sekunde in Ruhe und drücke dann den Knopf, um deine Karten zu sehen. Nach deinem Zug verschwinden sie sofort.</translation>
    </message>
    <message>
        <source>On phones</source>
        <translation>Auf Handys</translation>
    </message>
    <message>
        <source>The computer is the table in the middle. Each of you scans the code on its screen, taps their name and holds their cards on their own phone. The phones must be in the same Wi-Fi as the computer; they need no app and no internet. Whoever has no phone plays at the screen. “Game → Phones…” shows the code again, and who is connected.</source>
        <translation>Der Computer ist der Tisch in der Mitte. Alle scannen den Code auf seinem Bildschirm, tippen auf ihren Namen und halten ihre Karten auf dem eigenen Handy. Die Handys müssen im selben WLAN sein wie der Computer; App und Internet brauchen sie nicht. Wer kein Handy hat, spielt am Bildschirm. „Spiel → Handys&#xa0;…“ zeigt den Code noch einmal und wer verbunden ist.</translation>
    </message>
    <message>
        <source>When somebody comes or goes</source>
        <translation>Wenn jemand kommt oder geht</translation>
    </message>
    <message>
        <source>With “Change the table” somebody joins, sits out or leaves from the next round. A computer can take over a seat at once and give it back later. There you can also correct a name, shorten or extend the game, or end it now with a winner.</source>
        <translation>Mit „Spiel ändern“ steigt jemand ab der nächsten Runde ein, setzt aus oder hört auf. Ein Computer kann einen Platz sofort übernehmen und später zurückgeben. Dort kannst du auch einen Namen berichtigen, das Spiel kürzen, verlängern oder gleich mit einem Sieger beenden.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>You play with real cards, and Prophet does the sums. It names the dealer and asks for each bid in turn, then for the tricks. Type the numbers or click them. To fill the cells in another order, choose any of them first. Everything is saved as you write it.</source>
        <translation>Ihr spielt mit echten Karten, und Prophet rechnet. Der Spielblock nennt den Geber und fragt reihum nach den Ansagen, dann nach den Stichen. Tippe die Zahlen ein oder klicke sie an. Für eine andere Reihenfolge wählst du vorher einfach ein Feld. Jeder Eintrag wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Putting things right</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>“Undo” takes back the last entry. To correct an earlier round, choose it on the scoresheet. Above the cells you can change a round&apos;s dealer and its number of cards, and note the trump. Under “More” you can add or take off points, or skip the round.</source>
        <translation>„Zurücknehmen“ löscht den letzten Eintrag. Eine frühere Runde berichtigst du, indem du sie auf dem Punktezettel wählst. Über den Feldern kannst du Geber und Kartenzahl einer Runde ändern und den Trumpf notieren. Unter „Mehr“ kannst du Punkte gutschreiben oder abziehen oder die Runde streichen.</translation>
    </message>
    <message>
        <source>Other tables, other games</source>
        <translation>Andere Tische, andere Spiele</translation>
    </message>
    <message>
        <source>The pad seats up to 12, and “Change the table” lets people come and go. For a double pack, or another game in which tricks are predicted, choose “Any pack” under the house rules, and set the hands and the scoring there.</source>
        <translation>Der Spielblock hat Platz für 12 Spieler, und mit „Spiel ändern“ kann jeder kommen und gehen. Für ein doppeltes Blatt oder ein anderes Spiel mit Stichansage wählst du in den Hausregeln „Beliebiges Blatt“ und stellst dort Kartenzahl und Wertung ein.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Keep score</source>
        <translation>Punkte aufschreiben</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Ansage</translation>
    </message>
    <message>
        <source>Choose a card or a bid</source>
        <translation>Karte oder Ansage wählen</translation>
    </message>
    <message>
        <source>Switch between bids and hand</source>
        <translation>Zwischen Ansagen und Karten wechseln</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Play it, go on, or skip a wait</source>
        <translation>Spielen, weiter, Pause abkürzen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Move on, as far as the scoresheet</source>
        <translation>Weiter, bis zum Punktezettel</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a tip or a panel</source>
        <translation>Hinweis oder Einblendung schließen</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>End a number that could have two digits</source>
        <translation>Zahl abschließen, die zweistellig sein könnte</translation>
    </message>
    <message>
        <source>On the score pad</source>
        <translation>Im Spielblock</translation>
    </message>
    <message>
        <source>Enter a bid or tricks</source>
        <translation>Ansage oder Stiche eintragen</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Correct another round</source>
        <translation>Andere Runde berichtigen</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Back to the current round</source>
        <translation>Zurück zur laufenden Runde</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Most wins first</source>
        <translation>Nach Siegen</translation>
    </message>
    <message>
        <source>Best share of wins first</source>
        <translation>Nach Siegquote</translation>
    </message>
    <message>
        <source>Most exact bidder first</source>
        <translation>Nach Trefferquote</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Only games against each other</source>
        <translation>Nur Spiele gegeneinander</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Exact bids</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Finish a game, and everybody who played it is ranked here.</source>
        <translation>Nach dem ersten beendeten Spiel steht hier die Rangliste.</translation>
    </message>
    <message>
        <source>The family&apos;s ranking</source>
        <translation>Die Rangliste der Familie</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestes Ergebnis</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfen</translation>
    </message>
    <message>
        <source>Games with undo, hints or the card memory</source>
        <translation>Spiele mit Zurücknehmen, Tipps oder Kartengedächtnis</translation>
    </message>
    <message>
        <source>Finished ahead of the computer</source>
        <translation>Besser als der Computer</translation>
    </message>
    <message>
        <source>Exact bids by hand size</source>
        <translation>Trefferquote nach Kartenzahl</translation>
    </message>
    <message>
        <source>Finish a game, and your figures appear here.</source>
        <translation>Nach dem ersten beendeten Spiel stehen hier deine Zahlen.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Bid too high in {high} of the rounds, and too low in {low}.</source>
        <translation>In {high} der Runden zu hoch angesagt, in {low} zu niedrig.</translation>
    </message>
    <message>
        <source>{ahead} of {met}</source>
        <translation>{ahead} von {met}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Fortsetzen&#xa0;…</translation>
    </message>
    <message>
        <source>Deal of the day…</source>
        <translation>Spiel des Tages&#xa0;…</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>Kurs&#xa0;…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Spielnummer kopieren</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>History and statistics…</source>
        <translation>Chronik und Statistik&#xa0;…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen&#xa0;…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play together…</source>
        <translation>Zusammen spielen&#xa0;…</translation>
    </message>
    <message>
        <source>Work on mistakes…</source>
        <translation>Fehler aufarbeiten&#xa0;…</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Letzter Stich</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Card memory</source>
        <translation>Kartengedächtnis</translation>
    </message>
    <message>
        <source>Chart or card memory</source>
        <translation>Verlauf oder Kartengedächtnis</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle Runden</translation>
    </message>
    <message>
        <source>Show standings only</source>
        <translation>Nur Punktestand zeigen</translation>
    </message>
    <message>
        <source>&amp;Scoresheet</source>
        <translation>&amp;Punktezettel</translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation>Als Tabelle kopieren</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Play alone…</source>
        <translation>Allein spielen&#xa0;…</translation>
    </message>
    <message>
        <source>Keep score…</source>
        <translation>Punkte aufschreiben&#xa0;…</translation>
    </message>
    <message>
        <source>With a larger pack</source>
        <translation>Mit größerem Blatt</translation>
    </message>
    <message>
        <source>Not noted</source>
        <translation>Nicht notiert</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Wie in den Regeln</translation>
    </message>
    <message>
        <source>Count this round after all</source>
        <translation>Diese Runde doch werten</translation>
    </message>
    <message>
        <source>Add or take off points…</source>
        <translation>Punkte gutschreiben oder abziehen&#xa0;…</translation>
    </message>
    <message>
        <source>Skip this round (it scores nothing)</source>
        <translation>Diese Runde streichen (sie zählt nicht)</translation>
    </message>
    <message>
        <source>Who plays this round</source>
        <translation>Wer spielt diese Runde mit</translation>
    </message>
    <message>
        <source>Change the table…</source>
        <translation>Spiel ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Handys&#xa0;…</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personen&#xa0;…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken&#xa0;…</translation>
    </message>
    <message>
        <source>No printer</source>
        <translation>Kein Drucker</translation>
    </message>
    <message>
        <source>This computer knows no printer. You can save the sheet as a PDF file and print that elsewhere.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet. Du kannst den Zettel als PDF speichern und woanders ausdrucken.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Print a blank sheet…</source>
        <translation>Leeren Zettel drucken&#xa0;…</translation>
    </message>
    <message>
        <source>Save a blank sheet as PDF…</source>
        <translation>Leeren Zettel als PDF speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Say my hand</source>
        <translation>Meine Karten vorlesen</translation>
    </message>
    <message>
        <source>Say the trick</source>
        <translation>Den Stich vorlesen</translation>
    </message>
    <message>
        <source>Say the bids</source>
        <translation>Die Ansagen vorlesen</translation>
    </message>
    <message>
        <source>Say the scores</source>
        <translation>Den Punktestand vorlesen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Prophet</source>
        <translation>Über Prophet</translation>
    </message>
    <message>
        <source>You play {card}.</source>
        <translation>Du spielst {card}.</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name} spielt {card}.</translation>
    </message>
    <message>
        <source>You bid {bid}.</source>
        <translation>Du sagst {bid} an.</translation>
    </message>
    <message>
        <source>{name} bids {bid}.</source>
        <translation>{name} sagt {bid} an.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Du machst den Stich.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} macht den Stich.</translation>
    </message>
    <message>
        <source>The cards come down.</source>
        <translation>Die Karten kommen auf den Tisch.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>{name} is bidding…</source>
        <translation>{name} sagt an&#xa0;…</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} ist dran&#xa0;…</translation>
    </message>
    <message>
        <source>Your card is on your forehead: you see every card but your own.</source>
        <translation>Du hast deine Karte an der Stirn und siehst nur die der anderen.</translation>
    </message>
    <message>
        <source>Your turn to bid.</source>
        <translation>Du sagst an.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Du spielst aus.</translation>
    </message>
    <message>
        <source>You still need {tricks}.</source>
        <translation>Du brauchst noch {tricks}.</translation>
    </message>
    <message>
        <source>Take no more tricks.</source>
        <translation>Mach keinen Stich mehr.</translation>
    </message>
    <message>
        <source>Try to take no trick.</source>
        <translation>Versuch, keinen Stich zu machen.</translation>
    </message>
    <message>
        <source>Standings after round {number} of {rounds}</source>
        <translation>Stand nach Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>A tie between {names}</source>
        <translation>Geteilter Sieg: {names}</translation>
    </message>
    <message>
        <source>Winner: {name}</source>
        <translation>Sieg: {name}</translation>
    </message>
    <message>
        <source>any pack</source>
        <translation>beliebiges Blatt</translation>
    </message>
    <message>
        <source>pack of {deck}</source>
        <translation>{deck} Karten</translation>
    </message>
    <message>
        <source>the dealer bids first</source>
        <translation>der Geber sagt zuerst an</translation>
    </message>
    <message>
        <source>left of the dealer bids first</source>
        <translation>links vom Geber wird zuerst angesagt</translation>
    </message>
    <message>
        <source>trumping is compulsory</source>
        <translation>Trumpfzwang</translation>
    </message>
    <message>
        <source>trumping is optional</source>
        <translation>kein Trumpfzwang</translation>
    </message>
    <message>
        <source>from {cards} cards up the bids must not add up</source>
        <translation>ab {cards} Karten dürfen die Ansagen nicht aufgehen</translation>
    </message>
    <message>
        <source>the bids must not add up</source>
        <translation>die Ansagen dürfen nicht aufgehen</translation>
    </message>
    <message>
        <source>one-card rounds are forehead rounds</source>
        <translation>Runden mit einer Karte sind Stirnrunden</translation>
    </message>
    <message>
        <source>Rules: {rules}.</source>
        <translation>Regeln: {rules}.</translation>
    </message>
    <message>
        <source>a card is turned for trump</source>
        <translation>Trumpf wird aufgedeckt</translation>
    </message>
    <message>
        <source>trumps in turn: {suits}</source>
        <translation>Trumpf der Reihe nach: {suits}</translation>
    </message>
    <message>
        <source>{formula}. A ring marks an exact bid.</source>
        <translation>{formula}. Getroffene Ansagen sind eingekringelt.</translation>
    </message>
    <message>
        <source>tricks</source>
        <translation>Stiche</translation>
    </message>
    <message>
        <source>Round {number}, {name}: {change}.</source>
        <translation>Runde {number}, {name}: {change}.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>No hand is open.</source>
        <translation>Gerade sind keine Handkarten zu sehen.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Deine Karten: {cards}.</translation>
    </message>
    <message>
        <source>{name} shows {card}.</source>
        <translation>{name} hat {card} an der Stirn.</translation>
    </message>
    <message>
        <source>No card lies on the table.</source>
        <translation>Es liegt keine Karte auf dem Tisch.</translation>
    </message>
    <message>
        <source>{name}: bid {bid}, taken {won}.</source>
        <translation>{name}: {bid} angesagt, {won} gemacht.</translation>
    </message>
    <message>
        <source>Nobody has bid yet.</source>
        <translation>Noch hat niemand angesagt.</translation>
    </message>
    <message>
        <source>Chart of the running totals</source>
        <translation>Verlauf der Punktestände</translation>
    </message>
    <message>
        <source>Still out</source>
        <translation>Noch drin</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>No {suit}: {names}</source>
        <translation>Ohne {suit}: {names}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More: points on or off, skip the round, who plays</source>
        <translation>Mehr: Punkte gutschreiben oder abziehen, Runde streichen, wer mitspielt</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>10 or more</source>
        <translation>10 oder mehr</translation>
    </message>
    <message>
        <source>Note the trump</source>
        <translation>Trumpf notieren</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stiche</translation>
    </message>
    <message>
        <source>Correcting round {number}</source>
        <translation>Runde {number} berichtigen</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>{name} gibt</translation>
    </message>
    <message>
        <source>Not in this round: {names}</source>
        <translation>Diese Runde ohne {names}</translation>
    </message>
    <message>
        <source>{name} took {tricks}.</source>
        <translation>{name} hat {tricks} gemacht.</translation>
    </message>
    <message>
        <source>What does {name} bid?</source>
        <translation>Was sagt {name} an?</translation>
    </message>
    <message>
        <source>How many tricks did {name} take?</source>
        <translation>Wie viele Stiche hat {name} gemacht?</translation>
    </message>
    <message>
        <source>{bid} is not allowed.</source>
        <translation>{bid} ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>This round is skipped and scores nothing.</source>
        <translation>Diese Runde ist gestrichen und zählt nicht.</translation>
    </message>
    <message>
        <source>Press Enter for {digit}, or type a second digit.</source>
        <translation>Drücke für {digit} die Eingabetaste oder tippe eine zweite Ziffer.</translation>
    </message>
    <message>
        <source>Bids: {total} of {cards} (they add up)</source>
        <translation>Angesagt: {total} von {cards} (geht auf)</translation>
    </message>
    <message>
        <source>Bids: {total} of {cards} ({count} too many)</source>
        <translation>Angesagt: {total} von {cards} ({count} zu viel)</translation>
    </message>
    <message>
        <source>Bids: {total} of {cards} ({count} unclaimed)</source>
        <translation>Angesagt: {total} von {cards} ({count} noch frei)</translation>
    </message>
    <message>
        <source>Tricks: {total} of {cards}</source>
        <translation>Stiche: {total} von {cards}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Correct a round</source>
        <translation>Runde berichtigen</translation>
    </message>
    <message>
        <source>Press Enter for 1, or type a second digit.</source>
        <translation>Drücke für 1 die Eingabetaste oder tippe eine zweite Ziffer.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>bid {bid}, got {tricks}</source>
        <translation>{tricks} statt {bid}</translation>
    </message>
    <message>
        <source>bid {bid}</source>
        <translation>Ansage {bid}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) added</source>
        <translation>
            <numerusform>%n Punkt gutgeschrieben</numerusform>
            <numerusform>%n Punkte gutgeschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) taken off</source>
        <translation>
            <numerusform>%n Punkt abgezogen</numerusform>
            <numerusform>%n Punkte abgezogen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>Geber: {name}</translation>
    </message>
    <message>
        <source>bid {bid}, took {tricks}</source>
        <translation>{bid} angesagt, {tricks} gemacht</translation>
    </message>
    <message>
        <source>in the lead</source>
        <translation>in Führung</translation>
    </message>
    <message>
        <source>{points} pt</source>
        <translation>{points} Pkt.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Predict your tricks exactly, whatever your cards.</source>
        <translation>Sag deine Stiche genau voraus, egal mit welchen Karten.</translation>
    </message>
    <message>
        <source>against the computer</source>
        <translation>gegen den Computer</translation>
    </message>
    <message>
        <source>on phones or at one screen</source>
        <translation>auf Handys oder an einem Bildschirm</translation>
    </message>
    <message>
        <source>for real cards</source>
        <translation>beim Spiel mit echten Karten</translation>
    </message>
    <message>
        <source>Other unfinished games</source>
        <translation>Weitere angefangene Spiele</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Chronik</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to practise</source>
        <translation>
            <numerusform>%n Fehler zum Üben</numerusform>
            <numerusform>%n Fehler zum Üben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Add or take off points</source>
        <translation>Punkte gutschreiben oder abziehen</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>points</comment>
        <translation>Gutschreiben</translation>
    </message>
    <message>
        <source>Add or take off</source>
        <translation>Plus oder minus</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>It is noted in round {number}. The total goes from {before} to {after}.</source>
        <translation>Das wird in Runde {number} vermerkt. Der Punktestand ändert sich von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Noch mal überlegen</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Keep my move</source>
        <translation>Dabei bleiben</translation>
    </message>
    <message>
        <source>Cards have been shown since that move, and everybody has seen them. Does the whole table agree?</source>
        <translation>Seit diesem Zug wurden Karten gespielt, die alle gesehen haben. Sind alle am Tisch einverstanden?</translation>
    </message>
    <message>
        <source>Take the move back?</source>
        <translation>Den Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>We all agree</source>
        <translation>Alle einverstanden</translation>
    </message>
    <message>
        <source>Bid {tricks}</source>
        <translation>{tricks} ansagen</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message>
        <source>How many tricks will you take?</source>
        <translation>Wie viele Stiche machst du?</translation>
    </message>
    <message>
        <source>{chance}, {points} points expected</source>
        <translation>{chance}, {points} Punkte zu erwarten</translation>
    </message>
    <message>
        <source>How many tricks will your card take?</source>
        <translation>Wie viele Stiche macht deine Karte?</translation>
    </message>
    <message>
        <source>Chance of each bid, and points expected</source>
        <translation>Chance jeder Ansage und erwartete Punkte</translation>
    </message>
    <message>
        <source>Close the tip</source>
        <translation>Hinweis schließen</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Turned card: {card}</source>
        <translation>Aufgedeckte Karte: {card}</translation>
    </message>
    <message>
        <source>On the forehead of {name}: {card}</source>
        <translation>An der Stirn von {name}: {card}</translation>
    </message>
    <message>
        <source>Your card, face down</source>
        <translation>Deine Karte, verdeckt</translation>
    </message>
    <message>
        <source>The card of {name}, face down</source>
        <translation>Die Karte von {name}, verdeckt</translation>
    </message>
    <message>
        <source>Played by {name}: {card}</source>
        <translation>Gespielt von {name}: {card}</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>Trumpf</translation>
    </message>
    <message>
        <source>not playable</source>
        <translation>nicht spielbar</translation>
    </message>
    <message>
        <source>{chance} to make your bid</source>
        <translation>{chance} Chance, die Ansage zu treffen</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Ohne Trumpf</translation>
    </message>
    <message>
        <source>{count} too many</source>
        <translation>{count} zu viel</translation>
    </message>
    <message>
        <source>overbid by {count}</source>
        <translation>{count} zu viel</translation>
    </message>
    <message>
        <source>{count} unclaimed</source>
        <translation>{count} noch frei</translation>
    </message>
    <message>
        <source>they add up</source>
        <translation>geht auf</translation>
    </message>
    <message>
        <source>{bids} bid in all</source>
        <translation>{bids} angesagt</translation>
    </message>
    <message>
        <source>Sitting out: {names}</source>
        <translation>Diese Runde ohne {names}</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Review this round</source>
        <translation>Nachlese dieser Runde</translation>
    </message>
    <message>
        <source>Ended after round {number} of {rounds}</source>
        <translation>Nach Runde {number} von {rounds} beendet</translation>
    </message>
    <message>
        <source>A shared victory!</source>
        <translation>Geteilter Sieg!</translation>
    </message>
    <message>
        <source>{points} behind after round {round}</source>
        <translation>nach Runde {round} noch {points} zurück</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Photo finish</source>
        <translation>Endspurt</translation>
    </message>
    <message>
        <source>took the lead in the last round</source>
        <translation>in der letzten Runde vorbeigezogen</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>{count} exact bids in a row</source>
        <translation>{count} Ansagen in Folge getroffen</translation>
    </message>
    <message>
        <source>{hits} of {rounds} bids exact</source>
        <translation>{hits} von {rounds} Ansagen getroffen</translation>
    </message>
    <message>
        <source>Truest prophet</source>
        <translation>Die meisten Treffer</translation>
    </message>
    <message>
        <source>bid {bid} and made it, in round {round}</source>
        <translation>{bid} angesagt und gemacht, in Runde {round}</translation>
    </message>
    <message>
        <source>Highest exact bid</source>
        <translation>Höchster Treffer</translation>
    </message>
    <message>
        <source>Coolest zero</source>
        <translation>Mutigste Null</translation>
    </message>
    <message>
        <source>no trick with {cards} cards, as bid</source>
        <translation>mit {cards} Karten kein Stich, wie angesagt</translation>
    </message>
    <message>
        <source>{points} in round {round}</source>
        <translation>{points} in Runde {round}</translation>
    </message>
    <message>
        <source>Best round</source>
        <translation>Beste Runde</translation>
    </message>
    <message>
        <source>a computer stands in</source>
        <translation>ein Computer hat übernommen</translation>
    </message>
    <message>
        <source>on a phone</source>
        <translation>am Handy</translation>
    </message>
    <message>
        <source>phone not connected</source>
        <translation>Handy nicht verbunden</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Zu Ende spielen lassen</translation>
    </message>
    <message>
        <source>Your points are settled</source>
        <translation>Deine Punkte stehen fest</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Chance of making your bid (%)</source>
        <translation>Chance, die Ansage zu treffen (%)</translation>
    </message>
    <message>
        <source>{name} ran into an error, and made the first move that the rules allow.</source>
        <translation>Bei {name} ist ein Fehler aufgetreten. Gespielt wurde der erste erlaubte Zug.</translation>
    </message>
    <message>
        <source>{cause} Until then they play at the casual level.</source>
        <translation>{cause} Bis dahin spielt der Computer auf der Stufe Hobby.</translation>
    </message>
    <message>
        <source>You see every card but your own. If you think that yours is the best, bid 1; otherwise bid 0. A trump beats all other suits.</source>
        <translation>Du siehst alle Karten außer deiner eigenen. Hältst du deine für die beste, sag 1 an, sonst 0. Trumpf schlägt alle anderen Farben.</translation>
    </message>
    <message>
        <source>Predict how many tricks you will take: high cards and trumps tend to win. It pays to be exact: even a bid of 0 earns {points}.</source>
        <translation>Sag an, wie viele Stiche du machen wirst: Hohe Karten und Trümpfe machen meist einen. Genau zu treffen lohnt sich: Selbst eine 0 bringt {points}.</translation>
    </message>
    <message>
        <source>Trump this round: {suit}. Your trumps carry a gold star.</source>
        <translation>Trumpf in dieser Runde: {suit}. Deine Trümpfe tragen einen goldenen Stern.</translation>
    </message>
    <message>
        <source>So far your bid is right. A trick now would spoil it, so try to stay under.</source>
        <translation>Im Moment stimmt deine Ansage. Machst du jetzt einen Stich, platzt sie, also bleib möglichst drunter.</translation>
    </message>
    <message>
        <source>You lead: play any card. The others must play the same suit if they can.</source>
        <translation>Du spielst aus: Spiel eine beliebige Karte. Die anderen müssen die Farbe bedienen, wenn sie können.</translation>
    </message>
    <message>
        <source>You must play the suit led if you can; the cards that you may play are raised. The highest trump wins, or else the highest card of that suit.</source>
        <translation>Du musst die ausgespielte Farbe bedienen, wenn du kannst; erlaubte Karten ragen heraus. Der höchste Trumpf gewinnt, sonst die höchste Karte dieser Farbe.</translation>
    </message>
    <message>
        <source>You cannot follow suit, so you must play a trump, even if you would rather not.</source>
        <translation>Du kannst nicht bedienen, also musst du stechen, auch wenn du nicht möchtest.</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>The game is saved as {name}.</source>
        <translation>Das Spiel ist als {name} gespeichert.</translation>
    </message>
    <message>
        <source>acorns</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>bells</source>
        <translation>Schellen</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Unter</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Ober</source>
        <translation>Ober</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}-{rank}</translation>
    </message>
    <message>
        <source>the {card}</source>
        <translation>{card}</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Trumpf: {suit}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hobby</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n Stich</numerusform>
            <numerusform>%n Stiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) each</source>
        <translation>
            <numerusform>je %n Karte</numerusform>
            <numerusform>je %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>{points} for the exact bid</source>
        <translation>{points} für den Treffer</translation>
    </message>
    <message>
        <source>{exact}, {points} for {tricks}</source>
        <translation>{exact}, {points} für {tricks}</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) too many</source>
        <translation>
            <numerusform>%n Stich zu viel</numerusform>
            <numerusform>%n Stiche zu viel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) short</source>
        <translation>
            <numerusform>%n Stich zu wenig</numerusform>
            <numerusform>%n Stiche zu wenig</numerusform>
        </translation>
    </message>
    <message>
        <source>{missed}: no points</source>
        <translation>{missed}: keine Punkte</translation>
    </message>
    <message>
        <source>{missed}: only {points}</source>
        <translation>{missed}: nur {points}</translation>
    </message>
    <message>
        <source>New to the game, and sure that every king will win.</source>
        <translation>Neu im Spiel und sicher, dass jeder König einen Stich macht.</translation>
    </message>
    <message>
        <source>Counts her tricks calmly and sticks to her plan.</source>
        <translation>Zählt in Ruhe ihre Stiche und bleibt bei ihrem Plan.</translation>
    </message>
    <message>
        <source>When in doubt, he bids one more.</source>
        <translation>Im Zweifel sagt er einen mehr an.</translation>
    </message>
    <message>
        <source>Reads your hand from every bid and card.</source>
        <translation>Errät aus jeder Ansage und jedem Zug deine Karten.</translation>
    </message>
    <message>
        <source>Promises little, and knows how to duck.</source>
        <translation>Verspricht wenig und weiß, wie man drunterbleibt.</translation>
    </message>
    <message>
        <source>Foresees that you will miss your bid, and sees to it.</source>
        <translation>Sieht voraus, dass deine Ansage platzt, und sorgt dafür.</translation>
    </message>
    <message>
        <source>Gladly hands you the one trick that you do not want.</source>
        <translation>Schiebt dir gern den einen Stich zu, den du nicht willst.</translation>
    </message>
    <message>
        <source>Still learning, and would rather bid too little.</source>
        <translation>Lernt noch und sagt lieber zu wenig an.</translation>
    </message>
    <message>
        <source>A newcomer&apos;s seat must be from 0 to {last}.</source>
        <translation>Wer dazukommt, braucht einen Platz von 0 bis {last}.</translation>
    </message>
    <message>
        <source>There is no round left to join. Make the game longer first.</source>
        <translation>Es kommt keine Runde mehr. Hänge zuerst Runden an.</translation>
    </message>
    <message>
        <source>{name} has already played, and can only sit out.</source>
        <translation>{name} hat schon mitgespielt und kann nur noch aussetzen.</translation>
    </message>
    <message>
        <source>A game has 1 to {limit} rounds.</source>
        <translation>Ein Spiel hat 1 bis {limit} Runden.</translation>
    </message>
    <message>
        <source>No round is finished yet, so there is no result.</source>
        <translation>Noch ist keine Runde zu Ende, also gibt es kein Ergebnis.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Es spielt schon jemand namens {name} mit.</translation>
    </message>
    <message>
        <source>At least two must go on playing. You can end the game instead.</source>
        <translation>Mindestens zwei müssen weiterspielen. Du kannst das Spiel stattdessen beenden.</translation>
    </message>
    <message>
        <source>The table is full: {most} can play at a time.</source>
        <translation>Der Tisch ist voll: Höchstens {most} können gleichzeitig spielen.</translation>
    </message>
    <message>
        <source>The dealer must be a seat from 0 to {last}.</source>
        <translation>Der Geber muss auf einem Platz von 0 bis {last} sitzen.</translation>
    </message>
    <message>
        <source>The dealer cannot sit the round out.</source>
        <translation>Wer gibt, kann nicht aussetzen.</translation>
    </message>
    <message>
        <source>The scoring&apos;s {key} must be a whole number from −{limit} to {limit}, not {value}.</source>
        <translation>In der Wertung muss {key} eine ganze Zahl von −{limit} bis {limit} sein, nicht {value}.</translation>
    </message>
    <message>
        <source>The scoring has no number called {key}.</source>
        <translation>In der Wertung gibt es keine Zahl namens {key}.</translation>
    </message>
    <message>
        <source>The game ran into an error and stands still. Open it again to go on.</source>
        <translation>Das Spiel steht wegen eines Fehlers still. Öffne es noch einmal, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Alle anderen schauen bitte weg.</translation>
    </message>
    <message>
        <source>Your turn, {name}</source>
        <translation>Du bist dran, {name}</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Meine Karten ansehen</translation>
    </message>
    <message>
        <source>Show me the cards</source>
        <translation>Karten ansehen</translation>
    </message>
    <message>
        <source>Everybody look!</source>
        <translation>Alle herschauen!</translation>
    </message>
    <message>
        <source>The cards are turned one by one.</source>
        <translation>Die Karten werden nacheinander aufgedeckt.</translation>
    </message>
    <message>
        <source>Turn the cards</source>
        <translation>Karten aufdecken</translation>
    </message>
    <message>
        <source>The table could not be opened to phones.</source>
        <translation>Der Tisch ließ sich nicht für Handys öffnen.</translation>
    </message>
    <message>
        <source>With the keys that Prophet does not know, the game would exceed the limit of 1 MB.</source>
        <translation>Mit den Feldern, die Prophet nicht kennt, wäre der Spielstand größer als die erlaubten 1 MB.</translation>
    </message>
    <message>
        <source>There is already a person called {name}.</source>
        <translation>Es gibt schon eine Person namens {name}.</translation>
    </message>
    <message>
        <source>Nobody is called {name}.</source>
        <translation>Niemand heißt {name}.</translation>
    </message>
    <message>
        <source>{cause} What could not be read is taken from the last good settings.</source>
        <translation>{cause} Was nicht lesbar war, stammt aus den letzten intakten Einstellungen.</translation>
    </message>
    <message>
        <source>The settings have the unknown key {key}. Did you mean {meant}?</source>
        <translation>In den Einstellungen steht das unbekannte Feld {key}. Meinst du {meant}?</translation>
    </message>
    <message>
        <source>The settings are not saved: they would exceed the limit of 1 MB.</source>
        <translation>Die Einstellungen sind nicht gespeichert: Sie wären größer als die erlaubten 1 MB.</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>incl. {points}</source>
        <translation>inkl. {points}</translation>
    </message>
    <message>
        <source>{points} pts</source>
        <translation>{points} Pkt.</translation>
    </message>
    <message>
        <source>last round {points}</source>
        <translation>zuletzt {points}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>{card} is sure of a later trick.</source>
        <translation>{card} macht auch später sicher einen Stich.</translation>
    </message>
    <message>
        <source>{card} is a sure trick.</source>
        <translation>{card} ist ein sicherer Stich.</translation>
    </message>
    <message>
        <source>Your {count} top trumps are sure, down to {card}.</source>
        <translation>Deine {count} höchsten Trümpfe sind sicher, bis hinunter zu {card}.</translation>
    </message>
    <message>
        <source>Your {held} trumps in {suit} should each take a trick.</source>
        <translation>Deine {held} Trümpfe in {suit} dürften je einen Stich machen.</translation>
    </message>
    <message>
        <source>Your {held} trumps in {suit} should take one trick.</source>
        <translation>Deine {held} Trümpfe in {suit} dürften einen Stich bringen.</translation>
    </message>
    <message>
        <source>Your {held} trumps in {suit} should take {count} tricks.</source>
        <translation>Deine {held} Trümpfe in {suit} dürften {count} Stiche bringen.</translation>
    </message>
    <message>
        <source>Later, {card} wins {often}.</source>
        <translation>Später macht {card} {often} einen Stich.</translation>
    </message>
    <message>
        <source>{card} wins {often}.</source>
        <translation>{card} macht {often} einen Stich.</translation>
    </message>
    <message>
        <source>Count on {cards}.</source>
        <translation>Auf {cards} kannst du zählen.</translation>
    </message>
    <message>
        <source>{card} or {other} brings a trick {often}.</source>
        <translation>{card} oder {other} bringt {often} einen Stich.</translation>
    </message>
    <message>
        <source>You find another trick in {suits} {often}.</source>
        <translation>In {suits} kommt {often} noch ein Stich dazu.</translation>
    </message>
    <message>
        <source>You find a trick in {suits} {often}.</source>
        <translation>In {suits} holst du {often} einen Stich.</translation>
    </message>
    <message>
        <source>You find {count} more tricks in {suits} {often}.</source>
        <translation>In {suits} kommen {often} noch {count} Stiche dazu.</translation>
    </message>
    <message>
        <source>You find {count} tricks in {suits} {often}.</source>
        <translation>In {suits} holst du {often} {count} Stiche.</translation>
    </message>
    <message>
        <source>{name} bid {bid} and might trump {card}.</source>
        <translation>{name} hat {bid} angesagt und könnte {card} stechen.</translation>
    </message>
    <message>
        <source>{name} bid {bid} and might beat {card}.</source>
        <translation>{name} hat {bid} angesagt und könnte über {card} kommen.</translation>
    </message>
    <message>
        <source>The danger is a trick too many with {card}, {often}.</source>
        <translation>Mit {card} droht {often} ein Stich zu viel.</translation>
    </message>
    <message>
        <source>The danger is a trick too many in {suit}, {often}.</source>
        <translation>In {suit} droht {often} ein Stich zu viel.</translation>
    </message>
    <message>
        <source>Your bid looks safe.</source>
        <translation>Deine Ansage sieht sicher aus.</translation>
    </message>
    <message>
        <source>Even {card} should lose, since you can duck with {guard}.</source>
        <translation>Selbst {card} dürfte keinen Stich machen, denn mit {guard} kannst du drunterbleiben.</translation>
    </message>
    <message>
        <source>Even as a trump, {card} should lose.</source>
        <translation>Selbst als Trumpf dürfte {card} keinen Stich machen.</translation>
    </message>
    <message>
        <source>Even {card} should lose.</source>
        <translation>Selbst {card} dürfte keinen Stich machen.</translation>
    </message>
    <message>
        <source>For {bid} you would need {card}, which wins {often} if you try.</source>
        <translation>Für {bid} müsste {card} durchgehen, und das klappt {often}.</translation>
    </message>
    <message>
        <source>Nothing that you may play beats {best} from {name}.</source>
        <translation>Über {best} von {name} kommst du nicht.</translation>
    </message>
    <message>
        <source>You may not bid {bid}.</source>
        <translation>Die {bid} darfst du nicht ansagen.</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>fast nie</translation>
    </message>
    <message>
        <source>almost always</source>
        <translation>fast immer</translation>
    </message>
    <message>
        <source>half the time</source>
        <translation>jedes zweite Mal</translation>
    </message>
    <message>
        <source>1 time in {of}</source>
        <translation>in 1 von {of} Fällen</translation>
    </message>
    <message>
        <source>{times} times in {of}</source>
        <translation>in {times} von {of} Fällen</translation>
    </message>
    <message>
        <source>a bid of {bid}</source>
        <translation>Ansage {bid}</translation>
    </message>
    <message>
        <source>After {card}</source>
        <translation>Nach {card}</translation>
    </message>
    <message>
        <source>With a bid of {bid}</source>
        <translation>Mit Ansage {bid}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{card} is sure to take this trick, one more than you bid.</source>
        <translation>{card} macht sicher diesen Stich, einen mehr als angesagt.</translation>
    </message>
    <message>
        <source>{card} cannot beat {best}, and without this trick you fall short {often}.</source>
        <translation>{card} kommt nicht über {best}, und ohne diesen Stich machst du {often} zu wenige.</translation>
    </message>
    <message>
        <source>{after} you take too many tricks {often}</source>
        <translation>{after} machst du {often} zu viele Stiche</translation>
    </message>
    <message>
        <source>{after} you fall short {often}</source>
        <translation>{after} machst du {often} zu wenige Stiche</translation>
    </message>
    <message>
        <source>{miss}.</source>
        <translation>{miss}.</translation>
    </message>
    <message>
        <source>{miss}, {cause}.</source>
        <translation>{miss}, {cause}.</translation>
    </message>
    <message>
        <source>{after} you take more tricks, and they cost points.</source>
        <translation>{after} machst du mehr Stiche, und die kosten Punkte.</translation>
    </message>
    <message>
        <source>{after} you take fewer tricks, and so score less.</source>
        <translation>{after} machst du weniger Stiche und damit weniger Punkte.</translation>
    </message>
    <message>
        <source>that card</source>
        <translation>diese Karte</translation>
    </message>
    <message>
        <source>often because {name} trumps {card}</source>
        <translation>oft weil {card} von {name} gestochen wird</translation>
    </message>
    <message>
        <source>often because {name} beats {card}</source>
        <translation>oft weil {name} über {card} kommt</translation>
    </message>
    <message>
        <source>often because {card} is trumped</source>
        <translation>oft weil {card} gestochen wird</translation>
    </message>
    <message>
        <source>often because {card} takes no trick</source>
        <translation>oft weil {card} keinen Stich macht</translation>
    </message>
    <message>
        <source>often starting with this one</source>
        <translation>oft schon diesen</translation>
    </message>
    <message>
        <source>often stuck on lead with {card}</source>
        <translation>oft weil du mit {card} am Stich bleibst</translation>
    </message>
    <message>
        <source>often by having to trump with {card}</source>
        <translation>oft weil du mit {card} stechen musst</translation>
    </message>
    <message>
        <source>often with {card}</source>
        <translation>oft mit {card}</translation>
    </message>
    <message>
        <source>You lead and see nothing above {card}: any card that you might hold wins.</source>
        <translation>Du spielst aus und siehst nichts über {card}: Du gewinnst, egal was du hast.</translation>
    </message>
    <message>
        <source>You lead, with no trump in sight and nothing above {card}: {count} of the {unseen} cards that you might hold would win.</source>
        <translation>Du spielst aus und siehst keinen Trumpf und nichts über {card}: Du gewinnst mit {count} von {unseen} möglichen Karten.</translation>
    </message>
    <message>
        <source>{name} shows {card}, and no card that you might hold beats it.</source>
        <translation>{name} hat {card}: Darüber kommst du nicht, egal was du hast.</translation>
    </message>
    <message>
        <source>{name} shows {card}, and only {winner} beats it.</source>
        <translation>{name} hat {card}: Darüber kommst du nur mit {winner}.</translation>
    </message>
    <message>
        <source>{name} shows {card}: {count} of the {unseen} cards that you might hold beat it.</source>
        <translation>{name} hat {card}: Darüber kommst du mit {count} von {unseen} möglichen Karten.</translation>
    </message>
    <message>
        <source>{name} saw your card and still bid 1, so it is probably weak</source>
        <translation>{name} sieht deine Karte und sagt trotzdem 1 an, deine ist also wohl zu schwach</translation>
    </message>
    <message>
        <source>{name} leads and still bid 0</source>
        <translation>{name} spielt aus und sagt trotzdem 0 an</translation>
    </message>
    <message>
        <source>{name} bid 0</source>
        <translation>{name} sagt 0 an</translation>
    </message>
    <message>
        <source>{bid}, and so probably sees a trump on you</source>
        <translation>{bid}, sieht bei dir also wohl einen Trumpf</translation>
    </message>
    <message>
        <source>{bid}, and so probably sees a strong card on you</source>
        <translation>{bid}, sieht bei dir also wohl eine starke Karte</translation>
    </message>
    <message>
        <source>{bid}, which speaks a little for your card</source>
        <translation>{bid}, was ein wenig für deine Karte spricht</translation>
    </message>
    <message>
        <source>{clue}. That puts your chance of the trick at {chance}%.</source>
        <translation>{clue}. Deine Chance auf den Stich liegt damit bei {chance}&#xa0;%.</translation>
    </message>
    <message>
        <source>Only this bid can win the game: with {other}, somebody always ends ahead of you.</source>
        <translation>Nur mit dieser Ansage kannst du das Spiel gewinnen: Mit der {other} liegt am Ende immer jemand vor dir.</translation>
    </message>
    <message>
        <source>Your bid is lost: you have too many tricks.</source>
        <translation>Deine Ansage ist geplatzt: Du hast zu viele Stiche.</translation>
    </message>
    <message>
        <source>Your bid is lost: too few tricks are left.</source>
        <translation>Deine Ansage platzt: Es sind zu wenige Stiche übrig.</translation>
    </message>
    <message>
        <source>Your bid is lost: you need every trick and cannot beat {best}.</source>
        <translation>Deine Ansage platzt: Du brauchst jeden Stich und kommst nicht über {best}.</translation>
    </message>
    <message>
        <source>Your bid is lost: this trick is certain to be yours, whatever you play.</source>
        <translation>Deine Ansage platzt: Dieser Stich geht sicher an dich, egal was du spielst.</translation>
    </message>
    <message>
        <source>Your bid is lost: {top} is a sure trick, one too many.</source>
        <translation>Deine Ansage platzt: {top} macht sicher einen Stich, einen zu viel.</translation>
    </message>
    <message>
        <source>Your bid is lost: {top} are sure tricks, one too many.</source>
        <translation>Deine Ansage platzt: {top} sind sichere Stiche, einer zu viel.</translation>
    </message>
    <message>
        <source>Your bid is lost: your trumps are sure to take too many tricks.</source>
        <translation>Deine Ansage platzt: Deine Trümpfe machen sicher zu viele Stiche.</translation>
    </message>
    <message>
        <source>Your bid is as good as lost, whatever you play.</source>
        <translation>Deine Ansage platzt fast sicher, egal was du spielst.</translation>
    </message>
    <message>
        <source>All that is left is to spoil the others&apos; bids.</source>
        <translation>Du kannst nur noch den anderen die Ansage verderben.</translation>
    </message>
    <message>
        <source>Each trick still counts for you.</source>
        <translation>Jeder Stich bringt dir aber noch etwas.</translation>
    </message>
    <message>
        <source>Each further trick costs you.</source>
        <translation>Jeder weitere Stich kostet dich Punkte.</translation>
    </message>
    <message>
        <source>Stay under {best}</source>
        <translation>Bleib unter {best}</translation>
    </message>
    <message>
        <source>Do not trump {best}</source>
        <translation>Lass {best} durch</translation>
    </message>
    <message>
        <source>{duck}: {other} would win too soon.</source>
        <translation>{duck}: {other} würde zu früh gewinnen.</translation>
    </message>
    <message>
        <source>{duck}: {other} would take a trick that you do not want.</source>
        <translation>{duck}: {other} würde einen Stich machen, den du nicht willst.</translation>
    </message>
    <message>
        <source>{duck}: {other} would take this trick {often}.</source>
        <translation>{duck}: {other} würde diesen Stich {often} machen.</translation>
    </message>
    <message>
        <source>{card} is sure to take this trick from {name}; {other} would let it go.</source>
        <translation>{card} nimmt {name} diesen Stich sicher ab; mit {other} gäbst du ihn her.</translation>
    </message>
    <message>
        <source>{card} beats {best} and holds {often}; {other} would let the trick go.</source>
        <translation>{card} kommt über {best} und hält {often}; mit {other} gäbst du den Stich her.</translation>
    </message>
    <message>
        <source>Throw away an unwanted winner: kept, {card} takes a trick {later}.</source>
        <translation>Wirf eine gefährliche Karte ab: Sonst macht {card} {later} einen ungewollten Stich.</translation>
    </message>
    <message>
        <source>Shed an unwanted winner under {best}: kept, {card} takes a trick {later}.</source>
        <translation>Unter {best} wirst du eine gefährliche Karte los: Sonst macht {card} {later} einen ungewollten Stich.</translation>
    </message>
    <message>
        <source>Be rid of {card} while it can still lose: it wins {now} now, but {later} if you play {other} first.</source>
        <translation>Weg mit {card}, solange es geht: Jetzt gewinnt die Karte {now}, nach {other} aber {later}.</translation>
    </message>
    <message>
        <source>Win with the high card now, and keep {other} as your exit.</source>
        <translation>Gewinn jetzt mit der hohen Karte; mit {other} kommst du später vom Stich.</translation>
    </message>
    <message>
        <source>Part with the riskier card, and keep {other} as your exit.</source>
        <translation>Weg mit der riskanteren Karte; mit {other} kommst du später vom Stich.</translation>
    </message>
    <message>
        <source>Play {suit} first, where you have no low card. In {other_suit} you keep {exit} as your exit.</source>
        <translation>Spiel zuerst {suit}, wo du keine kleine Karte hast. In {other_suit} kommst du mit {exit} vom Stich.</translation>
    </message>
    <message>
        <source>Draw trumps from the top: {other} then wins {later}, but {now} if you lead it now.</source>
        <translation>Zieh die Trümpfe von oben: Dann gewinnt {other} {later}, sofort gespielt {now}.</translation>
    </message>
    <message>
        <source>Keep {other}: it may yet take a trick.</source>
        <translation>Behalte {other}: Die Karte kann noch einen Stich machen.</translation>
    </message>
    <message>
        <source>Save {other}: it wins {later} if you wait, but {now} if you play it now.</source>
        <translation>Heb dir {other} auf: Später gewinnt die Karte {later}, jetzt {now}.</translation>
    </message>
    <message>
        <source>{card} is enough to beat {best}, so save {other}.</source>
        <translation>{card} reicht gegen {best}, also heb dir {other} auf.</translation>
    </message>
    <message>
        <source>Cash {card} now: it wins {now}, but {later} if you play {other} first.</source>
        <translation>Hol den Stich mit {card} gleich: Jetzt klappt das {now}, nach {other} aber {later}.</translation>
    </message>
    <message>
        <source>This sets up {third}, which then wins {often}</source>
        <translation>Das hilft {third}: Die Karte gewinnt dann {often}</translation>
    </message>
    <message>
        <source>This makes {third} safer: it then wins {often}</source>
        <translation>Das entschärft {third}: Die Karte gewinnt dann {often}</translation>
    </message>
    <message>
        <source>{effect}; after {other}, {otherwise}.</source>
        <translation>{effect}, nach {other} {otherwise}.</translation>
    </message>
    <message>
        <source>Keep {other}: it takes a later trick {later}.</source>
        <translation>Behalte {other}: Die Karte macht später {later} einen Stich.</translation>
    </message>
    <message>
        <source>{card} takes this trick {often}; {other} would hold {otherwise}.</source>
        <translation>{card} macht diesen Stich {often}; {other} ginge {otherwise} durch.</translation>
    </message>
    <message>
        <source>This gives up the lead {often}, most likely to {name}</source>
        <translation>So gibst du den Stich {often} ab, am ehesten an {name}</translation>
    </message>
    <message>
        <source>This is overtaken {often}, most likely by {name}</source>
        <translation>Hier kommt {often} jemand darüber, am ehesten {name}</translation>
    </message>
    <message>
        <source>{aim}; {other} would win {often}.</source>
        <translation>{aim}; {other} würde {often} gewinnen.</translation>
    </message>
    <message>
        <source>{name} has no {suit} left and trumps this {often}, so you are rid of card and lead.</source>
        <translation>{name} kann {suit} nicht bedienen und sticht {often}; so wirst du Karte und Stich los.</translation>
    </message>
    <message>
        <source>{name} has no {suit} left, and must trump if possible.</source>
        <translation>{name} kann {suit} nicht bedienen und muss stechen, wenn es geht.</translation>
    </message>
    <message>
        <source>{name} has no {suit} left and would trump {other} {often}.</source>
        <translation>{name} kann {suit} nicht bedienen und würde {other} {often} stechen.</translation>
    </message>
    <message>
        <source>Draw trumps first: {side} is then trumped {often}, and otherwise {otherwise}.</source>
        <translation>Zieh erst Trumpf: Dann wird {side} {often} gestochen, sonst {otherwise}.</translation>
    </message>
    <message>
        <source>With no {suit} left, you can trump that suit with {then}.</source>
        <translation>Danach bist du in {suit} frei und kannst dort mit {then} stechen.</translation>
    </message>
    <message>
        <source>With no {suit} left, you can throw {then} on that suit.</source>
        <translation>Danach bist du in {suit} frei und kannst dort {then} abwerfen.</translation>
    </message>
    <message>
        <source>Keep {other}: without it, a lead of {suit} would force you to trump.</source>
        <translation>Behalte {other}: Sonst musst du stechen, wenn {suit} ausgespielt wird.</translation>
    </message>
    <message>
        <source>Keep {other} as a guard, so that {high} does not fall too soon.</source>
        <translation>Behalte {other} als Deckung, damit {high} nicht zu früh fällt.</translation>
    </message>
    <message>
        <source>Keep {other} to duck with, or {high} may have to take a trick.</source>
        <translation>Behalte {other} zum Drunterbleiben, sonst muss {high} womöglich einen Stich machen.</translation>
    </message>
    <message>
        <source>This may drive out {higher}; {high} then wins {often}, and otherwise {otherwise}.</source>
        <translation>Das kann {higher} herauslocken; dann gewinnt {high} {often}, sonst {otherwise}.</translation>
    </message>
    <message>
        <source>Keeping both {other} and {partner} lets you choose later whether to win or duck in {suit}.</source>
        <translation>Mit {other} und {partner} kannst du in {suit} später wählen, ob du übernimmst oder drunterbleibst.</translation>
    </message>
    <message>
        <source>Neither card beats {best}, so keep the higher one, {other}.</source>
        <translation>Keine der beiden Karten kommt über {best}, also behalte die höhere, {other}.</translation>
    </message>
    <message>
        <source>You could just as well play {cards}.</source>
        <translation>Genauso gut ist {cards}.</translation>
    </message>
    <message>
        <source>It makes no difference: nobody else holds a card between {low} and {high}.</source>
        <translation>Es macht keinen Unterschied: Zwischen {low} und {high} hat niemand sonst eine Karte.</translation>
    </message>
    <message>
        <source>{other} or another</source>
        <translation>unter anderem {other}</translation>
    </message>
    <message>
        <source>It is a toss-up with {others}.</source>
        <translation>Etwa gleich gut wäre {others}.</translation>
    </message>
    <message>
        <source>{after} you are right more often, but score less on average.</source>
        <translation>{after} triffst du öfter, holst im Schnitt aber weniger Punkte.</translation>
    </message>
    <message>
        <source>This bid gets in the way of {name}</source>
        <translation>Diese Ansage kommt {name} in die Quere</translation>
    </message>
    <message>
        <source>This tries to force a trick too many on {name}</source>
        <translation>Das soll {name} einen Stich zu viel aufzwingen</translation>
    </message>
    <message>
        <source>{after} you let {name} off: that bid is made {otherwise}% of the time, and you could hold it to {now}%.</source>
        <translation>{after} lässt du {name} davonkommen: Die Ansage gelingt zu {otherwise}&#xa0;%, und du könntest sie auf {now}&#xa0;% drücken.</translation>
    </message>
    <message>
        <source>Still, it is a toss-up with {others}.</source>
        <translation>Etwa gleich gut wäre aber {others}.</translation>
    </message>
    <message>
        <source>Counting the others&apos; scores, it is a toss-up with {others}.</source>
        <translation>Zählt man die Punkte der anderen mit, wäre {others} etwa gleich gut.</translation>
    </message>
    <message>
        <source>That outweighs the extra points from {other}.</source>
        <translation>Das wiegt schwerer als die Punkte, die dir {other} mehr brächte.</translation>
    </message>
    <message>
        <source>This tries to force a trick on {also} or {name}, whose chance falls from {otherwise}% to {now}%.</source>
        <translation>Das soll {also} oder {name} einen Stich aufzwingen; für {name} sinkt die Chance von {otherwise}&#xa0;% auf {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>Take this trick away from {name}</source>
        <translation>Nimm {name} diesen Stich weg</translation>
    </message>
    <message>
        <source>Leave this trick to {name}</source>
        <translation>Überlass {name} diesen Stich</translation>
    </message>
    <message>
        <source>This tries to keep a needed trick from {name}</source>
        <translation>Das soll {name} um einen nötigen Stich bringen</translation>
    </message>
    <message>
        <source>{aim}, whose chance falls from {otherwise}% to {now}%.</source>
        <translation>{aim}; die gegnerische Chance sinkt von {otherwise}&#xa0;% auf {now}&#xa0;%.</translation>
    </message>
    <message>
        <source>This way you hold down the score of {name}.</source>
        <translation>So drückst du die Punkte von {name}.</translation>
    </message>
    <message>
        <source>The standings decide: this best guards your lead of {lead} over {name}.</source>
        <translation>Der Punktestand entscheidet: So hältst du deinen Vorsprung von {lead} vor {name} am ehesten.</translation>
    </message>
    <message>
        <source>The standings decide: {gap} behind {name}, this is your best chance.</source>
        <translation>Der Punktestand entscheidet: Bei {gap} Rückstand auf {name} ist das deine beste Chance.</translation>
    </message>
    <message>
        <source>The standings decide: level with {name}, this is your best chance.</source>
        <translation>Der Punktestand entscheidet: Gleichauf mit {name} ist das deine beste Chance.</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} oder {second}</translation>
    </message>
    <message>
        <source>Bidding too high</source>
        <translation>Zu hoch angesagt</translation>
    </message>
    <message>
        <source>Bidding too low</source>
        <translation>Zu niedrig angesagt</translation>
    </message>
    <message>
        <source>Misreading forehead rounds</source>
        <translation>Stirnrunden falsch eingeschätzt</translation>
    </message>
    <message>
        <source>Taking unwanted tricks</source>
        <translation>Ungewollte Stiche gemacht</translation>
    </message>
    <message>
        <source>Letting needed tricks go</source>
        <translation>Nötige Stiche abgegeben</translation>
    </message>
    <message>
        <source>Letting the others off</source>
        <translation>Die anderen geschont</translation>
    </message>
    <message>
        <source>Count a high card only if it will win before its suit can be trumped.</source>
        <translation>Zähl eine hohe Karte nur, wenn sie ihren Stich macht, bevor die Farbe gestochen wird.</translation>
    </message>
    <message>
        <source>Count small trumps too, and high cards that have no low card beside them.</source>
        <translation>Zähl auch kleine Trümpfe mit, und hohe Karten, neben denen keine kleine steckt.</translation>
    </message>
    <message>
        <source>The others have seen your card. Ask yourself what made them bid as they did.</source>
        <translation>Die anderen haben deine Karte gesehen. Frag dich, warum sie so angesagt haben.</translation>
    </message>
    <message>
        <source>Shed spare winners under higher cards, and keep a low card as your exit.</source>
        <translation>Wirf überzählige hohe Karten unter höhere und behalte eine kleine, um vom Stich zu kommen.</translation>
    </message>
    <message>
        <source>Take the tricks that you need before somebody runs out of the suit.</source>
        <translation>Hol dir die nötigen Stiche, bevor jemand die Farbe nicht mehr hat.</translation>
    </message>
    <message>
        <source>Watch the others&apos; bids and the score: a bid that you spoil is worth points too.</source>
        <translation>Achte auf die Ansagen der anderen und den Punktestand: Es lohnt sich auch, ihnen die Ansage zu verderben.</translation>
    </message>
    <message>
        <source>As good as {best}, or too close to tell.</source>
        <translation>So gut wie {best} oder kaum davon zu unterscheiden.</translation>
    </message>
    <message>
        <source>Your bid is lost either way, but {best} does better.</source>
        <translation>Deine Ansage platzt so oder so, aber {best} bringt mehr.</translation>
    </message>
    <message>
        <source>Your chance is {chance}% with {move}, and {better}% with {best}.</source>
        <translation>Deine Chance: {chance}&#xa0;% mit {move}, {better}&#xa0;% mit {best}.</translation>
    </message>
    <message>
        <source>Your chance is {chance}% with {move}; at {better}%, {best} is still better.</source>
        <translation>Deine Chance: {chance}&#xa0;% mit {move}; {best} ist mit {better}&#xa0;% trotzdem besser.</translation>
    </message>
    <message>
        <source>{after} you leave {name} more points.</source>
        <translation>{after} lässt du {name} mehr Punkte.</translation>
    </message>
    <message>
        <source>{after} you do less for your place against {name}.</source>
        <translation>{after} stehst du gegen {name} schlechter da.</translation>
    </message>
    <message>
        <source>{after} you cannot win the game.</source>
        <translation>{after} kannst du das Spiel nicht gewinnen.</translation>
    </message>
    <message>
        <source>{after} you overlook that {name} saw your card and bid {bid}.</source>
        <translation>{after} übersiehst du, dass {name} deine Karte kennt und {bid} angesagt hat.</translation>
    </message>
    <message>
        <source>{after} you trust your card too much against {card}.</source>
        <translation>{after} traust du deiner Karte gegen {card} zu viel zu.</translation>
    </message>
    <message>
        <source>{after} you overlook how often your card wins against {card}.</source>
        <translation>{after} übersiehst du, wie oft deine Karte gegen {card} gewinnt.</translation>
    </message>
    <message>
        <source>{after} you score less on average.</source>
        <translation>{after} holst du im Schnitt weniger Punkte.</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Ausgesetzt</translation>
    </message>
    <message>
        <source>{reason}; joined with {points}</source>
        <translation>{reason}; {points} zum Einstieg</translation>
    </message>
    <message>
        <source>{reason}; adjusted by {points}</source>
        <translation>{reason}; außerdem {points}</translation>
    </message>
    <message>
        <source>{path} is the name of a saved game. Choose another name.</source>
        <translation>{path} ist der Name eines Spielstands. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{path} holds a saved game or Prophet&apos;s settings. Choose another name.</source>
        <translation>{path} enthält einen Spielstand oder Prophets Einstellungen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>{name} was in the history, but is not finished. It is now among the unfinished games.</source>
        <translation>{name} lag in der Chronik, ist aber nicht zu Ende gespielt. Das Spiel steht jetzt bei den angefangenen.</translation>
    </message>
    <message>
        <source>Exporting the games…</source>
        <translation>Die Spiele werden exportiert&#xa0;…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>{name} is the same person as:</source>
        <translation>{name} ist dieselbe Person wie:</translation>
    </message>
    <message>
        <source>All games of {name} will count for {other}. This cannot be undone.</source>
        <translation>Alle Spiele von {name} zählen dann für {other}. Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>Latest places</source>
        <translation>Die letzten Platzierungen</translation>
    </message>
    <message>
        <source>another program is using port {port}</source>
        <translation>ein anderes Programm benutzt Port {port}</translation>
    </message>
    <message>
        <source>this computer does not have that address</source>
        <translation>dieser Computer hat diese Adresse nicht</translation>
    </message>
    <message>
        <source>the system does not allow port {port}</source>
        <translation>das System erlaubt Port {port} nicht</translation>
    </message>
    <message>
        <source>The table cannot be opened to phones on {address}: {cause}.</source>
        <translation>Der Tisch lässt sich unter {address} nicht für Handys öffnen: {cause}.</translation>
    </message>
    <message>
        <source>{cause} After a restart, the phones will have to join again.</source>
        <translation>{cause} Nach einem Neustart müssen sich die Handys neu anmelden.</translation>
    </message>
    <message>
        <source>Its address or port has changed, so the phones must scan the new code.</source>
        <translation>Adresse oder Port haben sich geändert, daher müssen die Handys den neuen Code scannen.</translation>
    </message>
    <message>
        <source>The table could not be opened as it was.</source>
        <translation>Der Tisch ließ sich nicht wie zuvor öffnen.</translation>
    </message>
    <message>
        <source>They return to their seats by themselves, at {address}.</source>
        <translation>Die Handys kehren von selbst an ihre Plätze zurück, unter {address}.</translation>
    </message>
    <message>
        <source>Open the table to phones again?</source>
        <translation>Den Tisch wieder für Handys öffnen?</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Tisch öffnen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Phones cannot join.</source>
        <translation>Handys können nicht beitreten.</translation>
    </message>
    <message>
        <source>Use the address {address}?</source>
        <translation>Die Adresse {address} verwenden?</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Stop using phones?</source>
        <translation>Ohne Handys weiterspielen?</translation>
    </message>
    <message>
        <source>Stop using phones</source>
        <translation>Ohne Handys</translation>
    </message>
    <message>
        <source>The game goes on, on this screen. To come back, each phone must scan a new code.</source>
        <translation>Das Spiel geht an diesem Bildschirm weiter. Um zurückzukommen, muss jedes Handy einen neuen Code scannen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Allow it only if {name} is holding that phone: it will see the cards.</source>
        <translation>Erlaube es nur, wenn {name} dieses Handy in der Hand hat: Es zeigt dann die Karten.</translation>
    </message>
    <message>
        <source>The phone that has the seat now is still connected, and will lose it.</source>
        <translation>Das Handy, das den Platz jetzt hat, ist noch verbunden und verliert ihn.</translation>
    </message>
    <message>
        <source>A phone asks for the seat of {name}.</source>
        <translation>Ein Handy bittet um den Platz von {name}.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Nothing connects?</source>
        <translation>Keine Verbindung?</translation>
    </message>
    <message>
        <source>Hold your cards on your phone</source>
        <translation>Deine Karten auf deinem Handy</translation>
    </message>
    <message>
        <source>Point the phone&apos;s camera at the code, open the link and tap your name. There is nothing to install.</source>
        <translation>Richte die Kamera des Handys auf den Code, öffne den Link und tippe auf deinen Namen. Installieren musst du nichts.</translation>
    </message>
    <message>
        <source>Or type this into the phone&apos;s browser:</source>
        <translation>Oder im Browser des Handys eintippen:</translation>
    </message>
    <message>
        <source>Phones cannot reach this address. Join your Wi-Fi, then press “Nothing connects?”.</source>
        <translation>Handys erreichen diese Adresse nicht. Verbinde den Computer mit dem WLAN und drücke dann auf „Keine Verbindung?“.</translation>
    </message>
    <message>
        <source>A wrong code was typed too often. The QR code still works.</source>
        <translation>Zu oft wurde ein falscher Code eingetippt. Der QR-Code gilt weiterhin.</translation>
    </message>
    <message>
        <source>Show a new code</source>
        <translation>Neuen Code zeigen</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code: {code}</translation>
    </message>
    <message>
        <source>Hide the help</source>
        <translation>Hilfe ausblenden</translation>
    </message>
    <message>
        <source>Phones can join now. They get their cards when a game with people begins.</source>
        <translation>Handys können schon beitreten. Karten bekommen sie, sobald ein Spiel mit Personen beginnt.</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) connected, with no name chosen yet.</source>
        <translation>
            <numerusform>%n Handy ist verbunden und hat noch keinen Namen gewählt.</numerusform>
            <numerusform>%n Handys sind verbunden und haben noch keinen Namen gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is here.</source>
        <translation>Alle sind da.</translation>
    </message>
    <message>
        <source>Whoever has no phone plays on this screen, and the others look away.</source>
        <translation>Wer kein Handy hat, spielt an diesem Bildschirm, und die anderen schauen weg.</translation>
    </message>
    <message>
        <source>QR code of this table</source>
        <translation>QR-Code dieses Tisches</translation>
    </message>
    <message>
        <source>A computer is playing ({level})</source>
        <translation>Ein Computer spielt ({level})</translation>
    </message>
    <message>
        <source>Plays on this screen</source>
        <translation>Spielt an diesem Bildschirm</translation>
    </message>
    <message>
        <source>No phone yet</source>
        <translation>Noch kein Handy</translation>
    </message>
    <message>
        <source>Phone connected</source>
        <translation>Handy verbunden</translation>
    </message>
    <message>
        <source>Phone not connected</source>
        <translation>Handy nicht verbunden</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>where somebody holds their cards</comment>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Change where {name} plays</source>
        <translation>Wechseln, wo {name} spielt</translation>
    </message>
    <message>
        <source>Back to their phone</source>
        <translation>Zurück aufs eigene Handy</translation>
    </message>
    <message>
        <source>To another phone</source>
        <translation>Auf ein anderes Handy</translation>
    </message>
    <message>
        <source>To a phone</source>
        <translation>Auf ein Handy</translation>
    </message>
    <message>
        <source>To this screen</source>
        <translation>An diesen Bildschirm</translation>
    </message>
    <message>
        <source>To a computer ({level})</source>
        <translation>An einen Computer ({level})</translation>
    </message>
    <message>
        <source>{address} (this computer only)</source>
        <translation>{address} (nur dieser Computer)</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Allow Prophet through the Windows firewall, and set this network to “Private”.</source>
        <translation>Lass Prophet durch die Windows-Firewall und stelle dieses Netzwerk auf „Privat“.</translation>
    </message>
    <message>
        <source>In System Settings, under Network and Firewall, allow incoming connections for Prophet.</source>
        <translation>Erlaube in den Systemeinstellungen unter Netzwerk und Firewall eingehende Verbindungen für Prophet.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, let TCP port {port} through.</source>
        <translation>Hat dieser Computer eine Firewall, gib den TCP-Port {port} frei.</translation>
    </message>
    <message>
        <source>The same network</source>
        <translation>Dasselbe Netz</translation>
    </message>
    <message>
        <source>The phone must be on this computer&apos;s Wi-Fi, not on mobile data or a VPN.</source>
        <translation>Das Handy muss im WLAN dieses Computers sein, nicht im Mobilfunk oder in einem VPN.</translation>
    </message>
    <message>
        <source>No guest Wi-Fi</source>
        <translation>Kein Gast-WLAN</translation>
    </message>
    <message>
        <source>Guest and hotel networks keep devices apart. A phone&apos;s hotspot works instead.</source>
        <translation>Gast- und Hotelnetze trennen die Geräte voneinander. Nimm stattdessen den Hotspot eines Handys.</translation>
    </message>
    <message>
        <source>The firewall</source>
        <translation>Die Firewall</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>Eine andere Adresse</translation>
    </message>
    <message>
        <source>If this computer is on several networks, choose the one with the phones.</source>
        <translation>Ist dieser Computer in mehreren Netzen, wähle das mit den Handys.</translation>
    </message>
    <message>
        <source>Address of this computer</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>{text} is not a number of cards. Write them like this: 3, 2, 1</source>
        <translation>{text} ist keine Kartenzahl. Ein Beispiel: 3, 2, 1</translation>
    </message>
    <message>
        <source>Fewer or more rounds</source>
        <translation>Weniger oder mehr Runden</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Rounds in all ({least} to {most})</source>
        <translation>Runden insgesamt ({least} bis {most})</translation>
    </message>
    <message>
        <source>Cards from round {number}</source>
        <translation>Karten ab Runde {number}</translation>
    </message>
    <message>
        <source>No round is left, so the game is over.</source>
        <translation>Es kommt keine Runde mehr, das Spiel ist damit aus.</translation>
    </message>
    <message>
        <source>The last round will be round {number}, with {cards}.</source>
        <translation>Die letzte Runde ist dann Runde {number} ({cards}).</translation>
    </message>
    <message numerus="yes">
        <source>The game now has %n round(s).</source>
        <translation>
            <numerusform>Das Spiel hat jetzt %n Runde.</numerusform>
            <numerusform>Das Spiel hat jetzt %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>End the game now</source>
        <translation>Spiel jetzt beenden</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>The game ends after round {number} and goes into the history.</source>
        <translation>Das Spiel endet nach Runde {number} und kommt in die Chronik.</translation>
    </message>
    <message>
        <source>Round {number} is not finished and does not count.</source>
        <translation>Runde {number} ist nicht zu Ende gespielt und zählt nicht.</translation>
    </message>
    <message>
        <source>Points added or taken off in round {number} do not count.</source>
        <translation>Gutschriften und Abzüge aus Runde {number} zählen nicht.</translation>
    </message>
    <message>
        <source>You can take this back and play on later.</source>
        <translation>Du kannst das zurücknehmen und später weiterspielen.</translation>
    </message>
    <message>
        <source>The game has moved on meanwhile. Please look again.</source>
        <translation>Das Spiel ist inzwischen weitergegangen. Bitte sieh noch einmal nach.</translation>
    </message>
    <message numerus="yes">
        <source>Hands shrink in %n round(s): with {players} players the pack allows {new} cards each, not {old}.</source>
        <translation>
            <numerusform>In %n Runde gibt es weniger Karten: Bei {players} Spielern reicht das Blatt für je {new}, nicht für {old}.</numerusform>
            <numerusform>In %n Runden gibt es weniger Karten: Bei {players} Spielern reicht das Blatt für je {new}, nicht für {old}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Die Spielnummer {number} ist kopiert.</translation>
    </message>
    <message>
        <source>{cause} Prophet&apos;s own copy of this game is {path}.</source>
        <translation>{cause} Prophets eigene Kopie dieses Spiels liegt unter {path}.</translation>
    </message>
    <message>
        <source>The score pad ran into an error. Please check your last entry.</source>
        <translation>Im Spielblock ist ein Fehler aufgetreten. Bitte prüfe deinen letzten Eintrag.</translation>
    </message>
    <message>
        <source>Five minutes, against the expert&apos;s score</source>
        <translation>Fünf Minuten, im Vergleich mit dem Experten</translation>
    </message>
    <message>
        <source>You {mine}, the expert {expert}</source>
        <translation>Du {mine}, der Experte {expert}</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Begun, and waiting for you</source>
        <translation>Angefangen, wartet auf dich</translation>
    </message>
    <message>
        <source>No result today</source>
        <translation>Heute ohne Ergebnis</translation>
    </message>
    <message>
        <source>Follow suit</source>
        <translation>Farbe bedienen</translation>
    </message>
    <message>
        <source>You have bid 1 trick. Sibylle has led {suit}, and whoever holds that suit must play it. Take your trick.</source>
        <translation>Du hast 1 Stich angesagt. Sibylle hat {suit} ausgespielt, und wer die Farbe hat, muss sie bedienen. Mach deinen Stich.</translation>
    </message>
    <message>
        <source>The highest card of the suit led wins. Yours has to beat {card}.</source>
        <translation>Die höchste Karte der ausgespielten Farbe gewinnt. Deine muss {card} schlagen.</translation>
    </message>
    <message>
        <source>{card} follows suit and beats both cards. Your other cards are low, so it should stay your only trick.</source>
        <translation>Du bedienst und schlägst beide Karten, wenn du {card} spielst. Deine übrigen Karten sind klein, es dürfte also bei diesem Stich bleiben.</translation>
    </message>
    <message>
        <source>Trump when you cannot follow</source>
        <translation>Wer nicht bedienen kann, sticht</translation>
    </message>
    <message>
        <source>You have no {led}, so you must play a trump: {trump}. You have bid 2, and need both tricks.</source>
        <translation>Du kannst {led} nicht bedienen, also musst du stechen. Trumpf ist {trump}. Du hast 2 angesagt und brauchst beide Stiche.</translation>
    </message>
    <message>
        <source>Any trump wins this trick. Which one do you need for the next?</source>
        <translation>Diesen Stich macht jeder Trumpf. Welchen brauchst du für den nächsten?</translation>
    </message>
    <message>
        <source>The smallest trump beats even {ace}. That saves {card}, which nothing can beat.</source>
        <translation>Der kleinste Trumpf schlägt sogar {ace}. So behältst du {card}, und darüber geht nichts.</translation>
    </message>
    <message>
        <source>Count your tricks</source>
        <translation>Stiche zählen</translation>
    </message>
    <message>
        <source>An exact bid earns 10 points, and a trick only 1. Count the cards that will win, and bid that many.</source>
        <translation>Eine getroffene Ansage bringt 10 Punkte, ein Stich nur 1. Zähl die Karten, die gewinnen werden, und sag so viele an.</translation>
    </message>
    <message>
        <source>Which of your cards can nobody beat? And which will hardly ever win?</source>
        <translation>Welche deiner Karten kann niemand schlagen? Und welche gewinnen so gut wie nie?</translation>
    </message>
    <message>
        <source>The two highest trumps are sure tricks, and two sevens hardly ever win. That makes 2.</source>
        <translation>Die beiden höchsten Trümpfe sind sichere Stiche, und zwei Siebenen gewinnen so gut wie nie. Macht 2.</translation>
    </message>
    <message>
        <source>Shed a high card</source>
        <translation>Hohe Karten loswerden</translation>
    </message>
    <message>
        <source>You have bid 0, so any trick would spoil it. Which card do you want to be rid of?</source>
        <translation>Du hast 0 angesagt, jeder Stich wäre also zu viel. Welche Karte willst du loswerden?</translation>
    </message>
    <message>
        <source>Both cards lose this trick. Which one might win a later trick?</source>
        <translation>Diesen Stich verlieren beide Karten. Welche könnte später einen machen?</translation>
    </message>
    <message>
        <source>Under {ace} you can drop {card} safely. Play the highest card that still loses, and keep the low one.</source>
        <translation>Unter {ace} kannst du {card} gefahrlos legen. Spiel die höchste Karte, die noch verliert, und behalte die kleine.</translation>
    </message>
    <message>
        <source>You need one more trick. When you led {suit}, nobody followed and nobody trumped.</source>
        <translation>Du brauchst noch einen Stich. Als du {suit} ausgespielt hast, hat niemand bedient und niemand gestochen.</translation>
    </message>
    <message>
        <source>They would have had to follow or to trump. So what do you know about their hands?</source>
        <translation>Sie hätten bedienen oder stechen müssen. Was weißt du also über ihre Karten?</translation>
    </message>
    <message>
        <source>Whoever leads mostly expects the trick, unless they see a trump. Merlin&apos;s card is none, so Sibylle probably sees one on you.</source>
        <translation>Wer ausspielt, rechnet meist mit dem Stich, solange kein Trumpf zu sehen ist. Merlins Karte ist keiner, also sieht Sibylle wohl bei dir einen.</translation>
    </message>
    <message>
        <source>Throw off the danger</source>
        <translation>Gefährliches abwerfen</translation>
    </message>
    <message>
        <source>You have bid 0. You have no {led} and no trump, so you may play any card.</source>
        <translation>Du hast 0 angesagt. Du hast weder {led} noch Trumpf, darfst also jede Karte spielen.</translation>
    </message>
    <message>
        <source>A card of another suit cannot win this trick. Which card would win if its suit were led?</source>
        <translation>Eine fremde Farbe kann diesen Stich nicht machen. Welche Karte gewinnt, sobald ihre Farbe ausgespielt wird?</translation>
    </message>
    <message>
        <source>{card} cannot win now, but it would as soon as somebody led its suit. This is the moment to part with it.</source>
        <translation>Jetzt kannst du {card} gefahrlos abwerfen. Später wäre es ein Stich, sobald jemand die Farbe ausspielt.</translation>
    </message>
    <message>
        <source>Draw trumps</source>
        <translation>Trumpf ziehen</translation>
    </message>
    <message>
        <source>You have bid 3 and need every trick. Somebody may be waiting to trump your ace.</source>
        <translation>Du hast 3 angesagt und brauchst jeden Stich. Vielleicht wartet jemand darauf, dein Ass zu stechen.</translation>
    </message>
    <message>
        <source>Whoever cannot follow suit must trump. Take their trumps away first.</source>
        <translation>Wer nicht bedienen kann, muss stechen. Nimm den anderen erst die Trümpfe ab.</translation>
    </message>
    <message>
        <source>The others must follow to your high trumps. Once theirs are gone, nobody can trump {card}.</source>
        <translation>Die anderen müssen deine hohen Trümpfe bedienen. Sind ihre weg, kann niemand mehr {card} stechen.</translation>
    </message>
    <message>
        <source>Keep an exit</source>
        <translation>Vom Stich kommen</translation>
    </message>
    <message>
        <source>You need exactly one more trick, and you will take this one with either card. Then you must lead.</source>
        <translation>Du brauchst noch genau einen Stich, und diesen machst du mit jeder der beiden Karten. Danach musst du ausspielen.</translation>
    </message>
    <message>
        <source>Think of the card that you will have left. Should it win or lose?</source>
        <translation>Denk an die Karte, die dir bleibt. Soll sie gewinnen oder verlieren?</translation>
    </message>
    <message>
        <source>Win with {high}, and keep {low} as your exit: a card that is low enough to hand the lead back.</source>
        <translation>Spiel {high} und behalte {low}: Mit einer kleinen Karte kommst du am ehesten vom Stich, dann spielt jemand anderes aus.</translation>
    </message>
    <message>
        <source>Use what they lack</source>
        <translation>Nutzen, was den anderen fehlt</translation>
    </message>
    <message>
        <source>They have neither that suit nor a trump, so even {card} wins. Play it now: you may never lead again.</source>
        <translation>Sie haben weder die Farbe noch Trumpf, also gewinnt sogar {card}. Spiel die Karte gleich: Vielleicht kommst du nicht mehr zum Ausspielen.</translation>
    </message>
    <message>
        <source>Spoil a bid</source>
        <translation>Eine Ansage verderben</translation>
    </message>
    <message>
        <source>Your own bid is lost. Merlin has bid 0 and has no trick yet. Can you still hurt him?</source>
        <translation>Deine Ansage ist geplatzt. Merlin hat 0 angesagt und noch keinen Stich. Kannst du ihm noch schaden?</translation>
    </message>
    <message>
        <source>A trick is worth 1 point to you. What does it cost Merlin?</source>
        <translation>Dir bringt ein Stich 1 Punkt. Was kostet er Merlin?</translation>
    </message>
    <message>
        <source>Stay under {card}. You give up 1 point, and Merlin takes a trick that costs him his 10.</source>
        <translation>Lass {card} gewinnen. Du verschenkst 1 Punkt, und Merlin macht einen Stich, der ihn seine 10 kostet.</translation>
    </message>
    <message>
        <source>Read the foreheads</source>
        <translation>Von der Stirn lesen</translation>
    </message>
    <message>
        <source>You see their cards, and they see yours. Sibylle leads, and yet she has bid 0. What does that tell you?</source>
        <translation>Du siehst ihre Karten, und sie sehen deine. Sibylle spielt aus und hat trotzdem 0 angesagt. Was verrät dir das?</translation>
    </message>
    <message>
        <source>She has seen your card. What must it be, for her to expect no trick?</source>
        <translation>Sie hat deine Karte gesehen. Was muss das für eine sein, dass sie keinen Stich erwartet?</translation>
    </message>
    <message>
        <source>made of letters and digits</source>
        <translation>eine Folge von Buchstaben und Ziffern</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>eines von {choices}</translation>
    </message>
    <message>
        <source>A practice game does not count for the skill figure.</source>
        <translation>Ein Übungsspiel zählt nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>The cards were chosen or known, so this game does not count for the skill figure.</source>
        <translation>Die Karten waren gewählt oder bekannt, daher zählt dieses Spiel nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>A move was taken back, so this game does not count for the skill figure.</source>
        <translation>Ein Zug wurde zurückgenommen, daher zählt dieses Spiel nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>Hints or the tutor helped, so this game does not count for the skill figure.</source>
        <translation>Tipps oder der Trainer haben geholfen, daher zählt dieses Spiel nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>The card memory was on, so this game does not count for the skill figure.</source>
        <translation>Das Kartengedächtnis war an, daher zählt dieses Spiel nicht für die Spielstärke.</translation>
    </message>
    <message>
        <source>Its move cannot be made in its game.</source>
        <translation>Der gespeicherte Zug passt nicht zu seinem Spiel.</translation>
    </message>
    <message>
        <source>a date such as 2026-12-24</source>
        <translation>ein Datum wie 2026-12-24</translation>
    </message>
    <message>
        <source>a number that is not negative</source>
        <translation>eine Zahl ab 0</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this one: {move}.</source>
        <translation>Leider nicht: {move}.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>The answer: {move}.</source>
        <translation>Die Lösung: {move}.</translation>
    </message>
    <message>
        <source>That was the last lesson. Now learn from your own mistakes after each game.</source>
        <translation>Das war die letzte Lektion. Ab jetzt lernst du nach jedem Spiel aus deinen eigenen Fehlern.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Play it to the end</source>
        <translation>Zu Ende spielen</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Play again, just for fun</source>
        <translation>Noch einmal, nur zum Spaß</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Can you match the expert?</source>
        <translation>Hältst du mit dem Experten mit?</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>Nicht gespielt.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Seven rounds, about five minutes, with the same cards and opponents for everybody today. The expert plays your cards too, without seeing any others. Only your first try counts, and there is no undo and no hint.</source>
        <translation>Sieben Runden, etwa fünf Minuten, heute für alle mit denselben Karten und Gegnern. Der Experte spielt dieselben Karten wie du und sieht dabei keine fremden. Nur dein erster Versuch zählt, ohne Zurücknehmen und ohne Tipps.</translation>
    </message>
    <message>
        <source>The result is copied. It gives no card away.</source>
        <translation>Das Ergebnis ist kopiert. Es verrät keine Karte.</translation>
    </message>
    <message>
        <source>Calendar of results</source>
        <translation>Kalender der Ergebnisse</translation>
    </message>
    <message>
        <source>No result: the game had help, or its table was changed.</source>
        <translation>Kein Ergebnis: Es gab Hilfen, oder das Spiel wurde geändert.</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Nicht zu Ende gespielt.</translation>
    </message>
    <message>
        <source>{points} more than the expert made with your cards!</source>
        <translation>{points} mehr als der Experte mit deinen Karten!</translation>
    </message>
    <message>
        <source>{points} fewer than the expert made with your cards.</source>
        <translation>{points} weniger als der Experte mit deinen Karten.</translation>
    </message>
    <message>
        <source>Exactly what the expert made with your cards!</source>
        <translation>Genau so viel wie der Experte mit deinen Karten!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch ein Versuch</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zur Nachlese</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Zurück zum Kurs</translation>
    </message>
    <message>
        <source>Just this round. Nothing is saved, and nothing counts.</source>
        <translation>Nur diese Runde. Nichts wird gespeichert, und nichts zählt.</translation>
    </message>
    <message>
        <source>This time</source>
        <translation>Diesmal</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>You made your bid.</source>
        <translation>Du hast deine Ansage getroffen.</translation>
    </message>
    <message>
        <source>You missed your bid.</source>
        <translation>Du hast deine Ansage verfehlt.</translation>
    </message>
    <message>
        <source>{points} more than in the game.</source>
        <translation>{points} mehr als im Spiel.</translation>
    </message>
    <message>
        <source>{points} fewer than in the game.</source>
        <translation>{points} weniger als im Spiel.</translation>
    </message>
    <message>
        <source>The same points as in the game.</source>
        <translation>Genauso viele Punkte wie im Spiel.</translation>
    </message>
    <message>
        <source>Bid {bid}, took {tricks}: {points}.</source>
        <translation>{bid} angesagt, {tricks} gemacht: {points}.</translation>
    </message>
    <message>
        <source>A trend shows after four games.</source>
        <translation>Eine Tendenz zeigt sich nach vier Spielen.</translation>
    </message>
    <message>
        <source>Trend: {change}, which may be chance.</source>
        <translation>Tendenz: {change}, das kann Zufall sein.</translation>
    </message>
    <message>
        <source>Trend: {change}. You are getting better.</source>
        <translation>Tendenz: {change}. Du wirst besser.</translation>
    </message>
    <message>
        <source>Trend: {change}. You have played better before.</source>
        <translation>Tendenz: {change}. Du hast schon besser gespielt.</translation>
    </message>
    <message>
        <source>Games with undo, hints, the card memory or a chosen deal do not count.</source>
        <translation>Spiele mit Zurücknehmen, Tipps, Kartengedächtnis oder gewählter Spielnummer zählen nicht.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Play a game on the screen without help, and the figure appears here.</source>
        <translation>Spiel einmal ohne Hilfen am Bildschirm, dann erscheint hier deine Spielstärke.</translation>
    </message>
    <message numerus="yes">
        <source>Probably between {low} and {high}: {loss} points lost per decision in %n game(s).</source>
        <translation>
            <numerusform>Wohl zwischen {low} und {high}: {loss} Punkte Verlust je Entscheidung in %n Spiel.</numerusform>
            <numerusform>Wohl zwischen {low} und {high}: {loss} Punkte Verlust je Entscheidung in den letzten %n Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs most: {kind} ({share} of what the slips lose).</source>
        <translation>Kostet am meisten: {kind} ({share} aller Verluste durch Fehler).</translation>
    </message>
</context>
</TS>
