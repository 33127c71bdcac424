"""The styles of the editor's text. Each is light, so that it stays legible when NO_COLOR turns it grey."""

GOOD, WARNING, BAD = "#87d787", "#ffd75f", "bold #ff8787"
NEWS, KEY, QUESTION = "#87d7ff", "bold #87d7ff", "bold #ffd75f"
HEADING, CHOSEN, FAINT = "bold", "reverse", "#9e9e9e"
