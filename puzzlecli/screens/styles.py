"""The styles that the screens share."""

from rich.style import Style

# Of text. Each is light, so that it stays legible when NO_COLOR turns it grey.
GOOD, WARNING, BAD = "#87d787", "#ffd75f", "bold #ff8787"
NEWS, KEY, QUESTION = "#87d7ff", "bold #87d7ff", "bold #ffd75f"
HEADING, CHOSEN, FAINT = "bold", "reverse", "#9e9e9e"

# Of cells. Whatever a colour says, a character or a text style says too.
PAPERS = (Style(color="#000000", bgcolor="#ffffff"), Style(color="#000000", bgcolor="#e4e4e4"))
CURSOR_PAPER = Style(color="#005fd7", bgcolor="#ffffff", reverse=True)
ENTRY_TINT, WRONG_TINT = Style(bgcolor="#afd7ff"), Style(bgcolor="#ff8787")
BOLD, UNDERLINED = Style(bold=True), Style(underline=True)
