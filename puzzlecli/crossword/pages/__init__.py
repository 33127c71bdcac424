"""Lays crosswords out for SVG and PDF."""
