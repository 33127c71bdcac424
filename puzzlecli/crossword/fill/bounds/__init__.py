"""Branch and bound for the best fill, over a whole grid or a region of it."""
