"""Crosswords drawn on a terminal, and laid out for SVG and PDF."""
