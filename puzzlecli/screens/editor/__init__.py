"""`puzzle crossword edit`. The state and the searches are in `crossword.api.Workspace`."""
