"""A constructor's tools: the words for a slot, why a grid has no fill, and whether it keeps the rules."""
