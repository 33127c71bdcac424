"""Kakuro drawn on a terminal, and for print."""
