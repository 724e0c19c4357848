"""Looking ahead: imagine the other hands, and try each move in them."""
