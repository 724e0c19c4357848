"""The computer's side of playing on phones: the QR code, the seats, and consent."""
