"""Counts fills without visiting them."""
