"""The one reader for tables of words with their clues or definitions. `reader.Table` is the way in."""
