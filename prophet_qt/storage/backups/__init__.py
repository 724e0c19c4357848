"""Everything in one file: written by hand or by the calendar, and restored by hand or after damage."""
