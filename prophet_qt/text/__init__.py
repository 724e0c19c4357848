"""Every sentence, for the window, the phones and the command line."""
