"""Work on several cores or machines: ordered maps for batches, and a scheduler for one hard search."""
