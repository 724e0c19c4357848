"""What one sender may ask of the table. Times are in seconds. docs/development/phones.md lists them."""

MESSAGE_BYTES = 1024
MESSAGE_BURST = 60
MESSAGES_PER_SECOND = 20
UNSENT_MESSAGES = 256  # a phone that falls further behind is dropped, and catches up by connecting again

CONNECTIONS = 128  # of TCP, and as many lines
CONNECTIONS_PER_ADDRESS = 64
PHONES = 24
SILENCE = 10.0  # until a new connection must have asked for a file, or shown its key
HEARTBEAT = 4.0  # until a poll is answered although there is no news; resources/phone/line.js counts on it
BETWEEN_POLLS = 6.0  # a phone that does not ask again in this time has gone
AWAKE = 900.0  # the computer is kept awake this long after the last phone has locked its screen or left
STUCK = 30.0  # until a browser that has loaded the page, and has not got in, makes the help unfold

WRONG_KEY_DELAY = 0.5  # times the number of wrong keys from that address
WRONG_KEYS_PER_ADDRESS = 5
WRONG_CODES = 25  # from all addresses together
ASKING_AGAIN = 30.0  # after the computer has said no to a seat
