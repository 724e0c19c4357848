"""The scoresheet: beside the table, on paper and on the clipboard."""
