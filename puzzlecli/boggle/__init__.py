"""Boggle: solving, scoring, checking and making boards.

A *tile* is what a cell shows: a letter, several letters, a hole or a wildcard. A *face* is a tile that
spells something, by its number in a kernel. A *place* is a cell's index in a kernel's padded grid.
"""
