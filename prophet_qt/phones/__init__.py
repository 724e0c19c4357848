"""Phones as hands: the server and its messages. The page is in resources/phone."""
