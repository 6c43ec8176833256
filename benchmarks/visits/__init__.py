"""`python -m benchmarks.visits`: how often a player must come back to finish a match, with and without plans."""
