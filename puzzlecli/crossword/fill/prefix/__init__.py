"""The exercise's search: cell by cell, asking the dictionary about each prefix."""
