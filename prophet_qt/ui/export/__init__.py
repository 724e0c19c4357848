"""Scoresheets on their way out: CSV, the clipboard and paper."""
