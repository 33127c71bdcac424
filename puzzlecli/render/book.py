"""What the books of every puzzle share: margins, a title page and page numbers."""

from __future__ import annotations

from puzzlecli.render.drawing import Text
from puzzlecli.render.flow import Flow
from puzzlecli.render.headings import FAINT
from puzzlecli.render.paper import Paper
from puzzlecli.render.typeface import fitted_size, wrap

MARGIN = 48.0
INNER_MARGIN, OUTER_MARGIN = 63.0, 36.0  # Of a bound page: 7/8 inch at the spine, and 1/2 at the edge.
_FOOT = 30.0  # From a page number's baseline to the trim.


def book_flow(paper: Paper, has_title_page: bool) -> Flow:
    """A book on any paper leaves room for its spine, as does anything on a book's trim size."""
    return Flow(paper.size, MARGIN, (INNER_MARGIN, OUTER_MARGIN) if has_title_page or paper.is_bound else None)


def add_title_page(flow: Flow, title: str, subtitle: str, author: str) -> None:
    flow.new_page()
    longest = max(title.split(), key=len, default="")
    size = max(fitted_size(longest, flow.width - 1, 32, bold=True), 18) if len(title) <= 60 else 18
    middle, y = flow.x + flow.width / 2, flow.pages[-1].height / 3
    for line in wrap(title, flow.width, size, bold=True, most=9):
        flow.draw(Text(middle, y, line, size, "middle", bold=True))
        y += 1.25 * size
    flow.draw(Text(middle, y, subtitle, 14, "middle", colour=FAINT))
    for row, line in enumerate(wrap(author, flow.width, 16, most=3)):
        flow.draw(Text(middle, y + 56 + 22 * row, line, 16, "middle"))


def number_pages(flow: Flow, paper: Paper, has_title_page: bool) -> None:
    """A bound page has its number at the outer edge, and well inside the trim. A bound book ends on a whole leaf."""
    for number, page in [*enumerate(flow.pages, 1)][has_title_page:]:
        left, y = flow.left_of(number), page.height - _FOOT
        if not (has_title_page or paper.is_bound):
            page.add(Text(page.width / 2, y, str(number), 9, "middle", colour=FAINT))
        elif number % 2:
            page.add(Text(left + flow.width, y, str(number), 9, "end"))
        else:
            page.add(Text(left, y, str(number), 9))
    if has_title_page and paper.is_bound and len(flow.pages) % 2:
        flow.new_page()
