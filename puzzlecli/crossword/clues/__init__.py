"""Reads clues from tables, earlier puzzles and WordNet, and chooses among them."""
