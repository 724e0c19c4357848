from prophet_qt.lab import phones


def test_the_real_app_survives_cut_connections_and_a_kill():
    """The benchmark raises if a seat or a move is lost. It starts the app with --phones and reads the link."""
    assert "are in the saved game, once each" in phones.faults(disconnects=6, kills=1, seed=1)
