"""The desktop's client of the host: what the table is doing, and why."""
