"""The compiled searches. They know variables, slots and letter codes, and nothing of grids; see `network.py`."""
