"""Games for the tests of study."""


def played_on(game, rng):
    """To its end, at random."""
    while not game.finished:
        game = game.dealt() if game.round.board.finished else game
        game = game.after(rng.choice(game.round.legal_moves()))
    return game
