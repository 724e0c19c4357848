<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) each</source>
        <translation>
            <numerusform>%n card each</numerusform>
            <numerusform>%n cards each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) too many</source>
        <translation>
            <numerusform>%n trick too many</numerusform>
            <numerusform>%n tricks too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) short</source>
        <translation>
            <numerusform>%n trick short</numerusform>
            <numerusform>%n tricks short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) added</source>
        <translation>
            <numerusform>%n point added</numerusform>
            <numerusform>%n points added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) taken off</source>
        <translation>
            <numerusform>%n point taken off</numerusform>
            <numerusform>%n points taken off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) connected, with no name chosen yet.</source>
        <translation>
            <numerusform>%n phone is connected and has not chosen a name yet.</numerusform>
            <numerusform>%n phones are connected and have not chosen a name yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game now has %n round(s).</source>
        <translation>
            <numerusform>The game now has %n round.</numerusform>
            <numerusform>The game now has %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hands shrink in %n round(s): with {players} players the pack allows {new} cards each, not {old}.</source>
        <translation>
            <numerusform>Hands shrink in %n round: with {players} players the pack allows {new} cards each, not {old}.</numerusform>
            <numerusform>Hands shrink in %n rounds: with {players} players the pack allows {new} cards each, not {old}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to practise</source>
        <translation>
            <numerusform>%n mistake to practise</numerusform>
            <numerusform>%n mistakes to practise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This one comes back in %n day(s).</source>
        <translation>
            <numerusform>This one comes back tomorrow.</numerusform>
            <numerusform>This one comes back in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Probably between {low} and {high}: {loss} points lost per decision in %n game(s).</source>
        <translation>
            <numerusform>Probably between {low} and {high}: {loss} points lost per decision in %n game.</numerusform>
            <numerusform>Probably between {low} and {high}: {loss} points lost per decision in the last %n games.</numerusform>
        </translation>
    </message>
</context>
</TS>
