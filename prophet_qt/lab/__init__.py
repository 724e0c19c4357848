"""Training, benchmarks and generators for developers. The game needs none of it."""
