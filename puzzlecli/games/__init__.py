"""What the games and the editor share: a clock, an undo history, searches on threads, and saved progress."""
