"""Boggle's compiled searches, and the structures that they run on.

A *face* is a tile that spells something, by its number in a kernel. A *place* is a cell's index in a padded grid.
"""
