"""The pane beside the grid: the slot's words, the clues, or suggestions for one clue."""

from __future__ import annotations

import textwrap
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.crossword.edit.advice import OfferedWord
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import GOOD_SCORE
from puzzlecli.screens.styles import BAD, CHOSEN, FAINT, GOOD, HEADING, WARNING
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, printable

_NARROW = 20  # Any wider, and a 15-letter word leaves room for a space after its mark.
_DUPE = " dupe"
_PROOFS = {True: ("✓", GOOD), None: ("·", FAINT), False: ("✗", BAD)}


class PaneContent(NamedTuple):
    lines: list[Text]
    items: dict[int, int]  # By line: which word, slot or suggestion a click there means.


def _window(count: int, chosen: int, rows: int) -> range:
    """Returns the page of a list that has the chosen item."""
    top = chosen - chosen % max(1, rows)
    return range(top, min(count, top + rows))


def words_pane(workspace: Workspace, chosen: int | None, width: int, height: int) -> PaneContent:
    """No word is `chosen` while the other pane has the keys."""
    advice, slot = workspace.advice, workspace.editor.slot
    if slot is None:
        return PaneContent([Text("No entry here", FAINT)], {})
    words, fitting = advice.words, len(advice.vocabulary.matches(advice.pattern))
    heading = Text.assemble((f"{slot.name} ", HEADING), counted(fitting, "word") if fitting else "no word fits")
    pane = PaneContent([heading], {})
    for index in _window(len(words), chosen or 0, height - 1):
        pane.items[len(pane.lines)] = index
        pane.lines.append(_word_line(advice.choice(words[index]), index == chosen, width))
    return pane


def _word_line(choice: OfferedWord, is_chosen: bool, width: int) -> Text:
    """The weakest entry near the word shows its score if there is room, and then its letters."""
    score, gap = "--" if choice.score is None else str(choice.score), " " * (width > _NARROW)
    word = Text(printable(upper(choice.word)), CHOSEN if is_chosen else "")
    room = max(1, width - 2 - len(gap + score))
    word.truncate(max(1, room - len(_DUPE) * choice.is_dupe), overflow="ellipsis")
    word.append(_DUPE * choice.is_dupe, "" if is_chosen else WARNING)
    line = Text.assemble(_PROOFS[choice.leaves_fill], gap, word, " ", score)
    if weakest := choice.weakest:
        texts = (f" →{weakest.score} {printable(weakest.word)}", f" →{weakest.score}", f"→{weakest.score}")
        text = next((text for text in texts if line.cell_len + cell_len(text) <= width), "")
        line.append(text, FAINT if weakest.score >= GOOD_SCORE else WARNING)
    return line


def clues_pane(workspace: Workspace, height: int) -> PaneContent:
    document, current = workspace.editor.now.document, workspace.editor.slot
    grid, slots = document.grid, document.grid.slots
    pane = PaneContent([Text.assemble(("Clues ", HEADING), f"{len(document.clues)} of {len(slots)}")], {})
    for index in _window(len(slots), slots.index(current) if current else 0, height - 1):
        slot = slots[index]
        clue = printable(document.clues.get(slot.name, ""))
        text = Text(clue) if clue else Text(f"[{printable(upper(grid.pattern(slot)))}]", FAINT)
        pane.items[len(pane.lines)] = index
        pane.lines.append(Text.assemble((f"{slot.name:>3}", CHOSEN if slot == current else HEADING), " ", text))
    return pane


def suggestions_pane(workspace: Workspace, slot: Slot, chosen: int, width: int, height: int) -> PaneContent:
    clues = workspace.suggestions(slot)
    if not clues:
        return PaneContent([Text("Reading sources" if workspace.sources.is_reading else "No suggestions", FAINT)], {})
    rows = [
        (index, line)
        for index, clue in enumerate(clues)
        for line in textwrap.wrap(printable(clue), max(4, width), initial_indent="• ", subsequent_indent="  ")
    ]
    last = max((row for row, (index, _) in enumerate(rows) if index == chosen), default=0)
    pane = PaneContent([Text.assemble(("Suggestions ", HEADING), "↑↓")], {})
    for index, line in rows[max(0, last + 2 - height) :][: height - 1]:
        pane.items[len(pane.lines)] = index
        pane.lines.append(Text(line, CHOSEN if index == chosen else ""))
    return pane
