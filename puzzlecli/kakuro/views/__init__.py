"""Draws Kakuro on a terminal."""
