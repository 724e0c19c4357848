"""Claims with their evidence. A fact is found first, and only then put into words; lab.claims checks each kind."""
