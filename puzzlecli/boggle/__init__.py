"""The Boggle puzzle: its model, formats and solvers."""
