"""Compiled parts: the packed word table, the scanner of word lists, and the nodes of the tries."""
