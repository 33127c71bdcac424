"""Reads and writes Kakuro puzzles: JSON, three kinds of text grid, and puzz.link URLs."""
