"""The family table, with head-to-head records, evenings, seasons and results from paper."""
