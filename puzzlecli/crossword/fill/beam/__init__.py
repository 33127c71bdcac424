"""Beam search, which improves a fill and proves nothing."""
