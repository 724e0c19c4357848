"""What the eight characters say. No line may tell of a card, and each must be kind to a child who is losing."""

from enum import Enum, auto

from prophet_qt.engine.message import Message


class Occasion(Enum):
    """`name` is a person's, and follows a comma in every language, so that it can be left out.

    In a greeting, `mine` and `yours` count the games in which each came out ahead.
    """

    MEETS = auto()
    AHEAD = auto()
    BEHIND = auto()
    LEVEL = auto()
    SPOILED = auto()  # its own bid can no longer be made
    CONSOLES = auto()  # a person's cannot
    LEADS = auto()
    OVERTAKEN = auto()  # a person has taken the lead
    WINS = auto()
    LOSES = auto()  # a person has won


VOICES: dict[str, dict[Occasion, list[Message]]] = {
    "Delphi": {
        Occasion.MEETS: [Message("Hello, {name}! I am new here. How exciting!")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}? I can hardly believe it!")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. But I have practised!")],
        Occasion.LEVEL: [Message("{mine} all, {name}! Today decides it!")],
        Occasion.SPOILED: [
            Message("Oops! And I was so sure."),
            Message("Was that supposed to happen?"),
            Message("May I bid again? No? Pity."),
        ],
        Occasion.CONSOLES: [
            Message("That happens to me all the time, {name}!"),
            Message("Never mind, {name}. New cards are coming!"),
        ],
        Occasion.LEADS: [Message("Me? In front? Somebody take a picture!"), Message("Look, look, I am winning!")],
        Occasion.OVERTAKEN: [Message("Wow, {name}! Will you show me how?"), Message("Wait for me, {name}!")],
        Occasion.WINS: [
            Message("I won! I really won! Again?"),
            Message("I always knew that kings are good for something!"),
        ],
        Occasion.LOSES: [
            Message("Hooray, {name}! That was fun!"),
            Message("One day I want to play like you, {name}."),
        ],
    },
    "Sibylle": {
        Occasion.MEETS: [Message("Welcome, {name}. Take your time, I do too.")],
        Occasion.AHEAD: [Message("My notebook says {mine} to {yours} for me, {name}.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. I have made a new plan.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. I do like things tidy.")],
        Occasion.SPOILED: [
            Message("That was not in the plan."),
            Message("Hm. And I counted twice."),
            Message("Well then. A cup of tea, and on we go."),
        ],
        Occasion.CONSOLES: [
            Message("It is only one round, {name}."),
            Message("Even the best plan meets the cards, {name}."),
        ],
        Occasion.LEADS: [Message("Slowly but surely."), Message("All according to plan.")],
        Occasion.OVERTAKEN: [
            Message("Neatly done, {name}. I shall make a note."),
            Message("You are in front, {name}. I shall keep calm."),
        ],
        Occasion.WINS: [
            Message("Counting pays. Thank you for the game."),
            Message("That goes into my notebook, underlined."),
        ],
        Occasion.LOSES: [
            Message("Well earned, {name}. I have checked the sums."),
            Message("Your plan was the better one, {name}."),
        ],
    },
    "Merlin": {
        Occasion.MEETS: [Message("Behold, {name}: the great Merlin!")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. And no trickery!")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}? Today I bring my best hat.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. Time for the grand finale!")],
        Occasion.SPOILED: [
            Message("Abracadab… oh."),
            Message("By my beard! Wrong spell."),
            Message("That was only the rehearsal."),
        ],
        Occasion.CONSOLES: [
            Message("Chin up, {name}! Fortune loves the brave."),
            Message("I once lost a whole rabbit that way, {name}."),
        ],
        Occasion.LEADS: [Message("Ta-da! Applause, please."), Message("And as if by magic, I am in front.")],
        Occasion.OVERTAKEN: [
            Message("Have you been reading my spell book, {name}?"),
            Message("Bravo, {name}! But the show is not over."),
        ],
        Occasion.WINS: [
            Message("Who dares, wins! Thank you, thank you."),
            Message("You have been a wonderful audience!"),
        ],
        Occasion.LOSES: [
            Message("I take off my pointed hat to you, {name}."),
            Message("Pure magic, {name}! How did you do it?"),
        ],
    },
    "Pythia": {
        Occasion.MEETS: [Message("There you are, {name}. I shall get to know you.")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. Surprise me today.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. You are a riddle to me.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. The scales are waiting.")],
        Occasion.SPOILED: [
            Message("The mist was thick this time."),
            Message("Interesting. I shall remember that."),
            Message("Even an oracle blinks."),
        ],
        Occasion.CONSOLES: [
            Message("A miss teaches more than a hit, {name}."),
            Message("The future is hard to see, {name}. I should know."),
        ],
        Occasion.LEADS: [Message("The picture is growing clear."), Message("Every card tells me a little story.")],
        Occasion.OVERTAKEN: [
            Message("I did not see you coming, {name}."),
            Message("You have my full attention, {name}."),
        ],
        Occasion.WINS: [
            Message("I only listened. Do come again."),
            Message("So it was written. The next page is still blank."),
        ],
        Occasion.LOSES: [
            Message("Today the oracle is you, {name}."),
            Message("I watched every card, {name}, and you still won."),
        ],
    },
    "Mimir": {
        Occasion.MEETS: [Message("Mimir. I do not say much. Good luck, {name}.")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. No matter.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. I can wait.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. Good.")],
        Occasion.SPOILED: [Message("Hm."), Message("So be it."), Message("I should have promised nothing at all.")],
        Occasion.CONSOLES: [Message("Rain passes, {name}."), Message("Patience, {name}. The well is deep.")],
        Occasion.LEADS: [Message("Still waters."), Message("In front. Pay it no heed.")],
        Occasion.OVERTAKEN: [Message("Not bad, {name}. That is high praise."), Message("After you, {name}.")],
        Occasion.WINS: [Message("Promise little. Keep it."), Message("A good game. Enough said.")],
        Occasion.LOSES: [Message("Wisely played, {name}."), Message("I bow, {name}. Ducking is my strong suit.")],
    },
    "Kassandra": {
        Occasion.MEETS: [Message("I foresee trouble, {name}. It is me.")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. I did warn you.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. I have dreamt of it.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. That cannot end well.")],
        Occasion.SPOILED: [
            Message("Woe is me! I saw it coming."),
            Message("Not even the cards believe me."),
            Message("The doom was meant for somebody else!"),
        ],
        Occasion.CONSOLES: [
            Message("It was fate, {name}, not your fault."),
            Message("I see better rounds ahead for you, {name}."),
        ],
        Occasion.LEADS: [
            Message("I told you so. Nobody ever listens."),
            Message("Dark clouds gather. What lovely weather!"),
        ],
        Occasion.OVERTAKEN: [
            Message("Enjoy the view, {name}, while it lasts."),
            Message("You are in front, {name}! Just as I feared."),
        ],
        Occasion.WINS: [
            Message("As foretold. Do you believe me now?"),
            Message("I foresee a rematch, and I look forward to it."),
        ],
        Occasion.LOSES: [
            Message("For once I am glad to be wrong, {name}."),
            Message("You have beaten fate itself, {name}!"),
        ],
    },
    "Kalchas": {
        Occasion.MEETS: [Message("Charmed, {name}. I have brought presents.")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. How impolite of me.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. I am too generous.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. Fairly shared, for now.")],
        Occasion.SPOILED: [
            Message("Oh, you really should not have."),
            Message("How very awkward."),
            Message("Can one exchange this round?"),
        ],
        Occasion.CONSOLES: [
            Message("My sympathy, {name}. Have a biscuit."),
            Message("You bear it with style, {name}."),
        ],
        Occasion.LEADS: [Message("Pardon me, may I just squeeze past?"), Message("First place? For me? Too kind.")],
        Occasion.OVERTAKEN: [
            Message("Do go ahead, {name}. I insist."),
            Message("Splendid, {name}. That calls for a present."),
        ],
        Occasion.WINS: [
            Message("It is better to give than to receive."),
            Message("Delighted. It was a pleasure, truly."),
        ],
        Occasion.LOSES: [
            Message("My compliments, {name}. And I mean it."),
            Message("That win was no present, {name}. You earned it."),
        ],
    },
    "Manto": {
        Occasion.MEETS: [Message("Um, hello, {name}. May I play too?")],
        Occasion.AHEAD: [Message("{mine} to {yours} for me, {name}. It was probably luck.")],
        Occasion.BEHIND: [Message("{yours} to {mine} for you, {name}. I like playing with you.")],
        Occasion.LEVEL: [Message("{mine} all, {name}. Could it stay like that?")],
        Occasion.SPOILED: [
            Message("Oh dear. And I was so careful."),
            Message("Eek!"),
            Message("I hope nobody saw that."),
        ],
        Occasion.CONSOLES: [
            Message("I thought your bid was brave, {name}."),
            Message("I will cross my fingers for you, {name}."),
        ],
        Occasion.LEADS: [
            Message("Is it all right if I am in front for a bit?"),
            Message("Oh. It is rather high up here."),
        ],
        Occasion.OVERTAKEN: [
            Message("You are doing so well, {name}."),
            Message("I am glad that it is you in front, {name}."),
        ],
        Occasion.WINS: [
            Message("Me? Are you sure that you added up right?"),
            Message("I think I am a little bit proud."),
        ],
        Occasion.LOSES: [
            Message("Well done, {name}. I clapped very quietly."),
            Message("I learned a lot from you, {name}."),
        ],
    },
}
