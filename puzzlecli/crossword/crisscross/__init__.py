"""Lays a list of words out as a criss-cross: one connected grid in which every run is one of the words."""
