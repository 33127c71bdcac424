"""The Kakuro puzzle: its model, formats and solvers."""
