"""What the games share: a clock, an undo history, and saved progress."""
