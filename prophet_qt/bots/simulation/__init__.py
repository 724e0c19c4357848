"""The rules on arrays: thousands of imagined rounds, played in lock step."""
