"""Draws Boggle on a terminal."""
