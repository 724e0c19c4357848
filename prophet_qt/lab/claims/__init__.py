"""Check the coach's facts against the true deal and the engine, with none of the code that found them."""
