"""Lays Kakuro out for SVG and PDF."""
