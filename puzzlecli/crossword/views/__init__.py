"""Draws crosswords on a terminal."""
