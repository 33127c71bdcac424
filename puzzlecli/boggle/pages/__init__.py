"""Lays Boggle out for SVG and PDF."""
