"""The Crossword puzzle: its model, formats and solvers."""
