"""Reads boards from text, and lays out the records that batches write in bulk."""
