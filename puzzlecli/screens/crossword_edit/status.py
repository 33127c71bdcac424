"""What the editor says about the puzzle: the grid's marks, the lines around it, and the full report."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid
from puzzlecli.render.console import formatted
from puzzlecli.screens.crossword_edit.commands import Commands
from puzzlecli.screens.crossword_edit.keys import CLUE_HINTS, PREVIEW_HINTS, WORD_HINTS, keys_line
from puzzlecli.screens.crossword_grid import FEW_MATCHES, NO_MATCH, PREVIEWED, SELECTED, WRONG, GridPicture, entry_text
from puzzlecli.screens.styles import BAD, FAINT, GOOD, NEWS, QUESTION, WARNING
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, printable

DIALOGUE_LINES = 3
_CLUE_CHECKS = ("giveaway", "same_clue", "reference", "enumeration")
_PATTERN_FAULTS = {
    "symmetry": "asymmetric",
    "connection": "not connected",
    "short": "short entries",
    "unchecked": "unchecked cells",
}


def picture(workspace: Workspace, preview: Grid | None = None) -> GridPicture:
    editor, advice = workspace.editor, workspace.advice
    document, slot, marks = editor.now.document, editor.slot, dict[int, str]()
    grid = document.grid
    scarce = advice.survey.scarce if advice.survey else {}
    for other, count in sorted(scarce.items(), key=lambda item: -item[1]):
        marks |= {cell: FEW_MATCHES if count else NO_MATCH for cell in other.cells if not grid.cells[cell]}
    if advice.verdict and (conflict := advice.verdict.conflict):
        cells = (cell for other in grid.slots if other.name in conflict for cell in other.cells)
        marks |= {cell: WRONG for cell in cells if marks.get(cell) != NO_MATCH}
    marks |= dict.fromkeys(editor.selection, SELECTED)
    entry = frozenset(slot.cells if slot and not editor.selection else ())
    cursor = editor.cursor
    shown = GridPicture(
        grid, cursor.cell, cursor.down, entry, document.circles, document.shaded, editor.now.filled, marks
    )
    if preview is None:
        return shown
    new = {cell for cell, text in enumerate(preview.cells) if text != grid.cells[cell]}
    return replace(shown, grid=preview, pencilled=editor.now.filled | new, marks=dict.fromkeys(new, PREVIEWED))


def header(workspace: Workspace) -> Text:
    document, storage = workspace.editor.now.document, workspace.storage
    about = Text(" by ").join(map(formatted, filter(None, [document.title or "Untitled", document.author])))
    name = printable(storage.file.name)
    return Text.assemble(" ", (name, "bold"), " (unsaved)" * storage.is_unsaved, "  ", about)


def entry_line(workspace: Workspace) -> Text:
    document, slot = workspace.editor.now.document, workspace.editor.slot
    if slot is None:
        return Text("")
    entry = printable(entry_text(document.grid.cells[cell] for cell in slot.cells))
    clue = formatted(document.clues.get(slot.name, ""))
    return Text.assemble((f"{slot.name} {entry}", "bold"), f" ({len(slot.cells)})  ", clue or ("no clue", FAINT))


def counts_line(workspace: Workspace) -> Text:
    editor, advice = workspace.editor, workspace.advice
    grid, floor = editor.grid, advice.vocabulary.min_score
    counts = [
        counted(len(grid.slots), "word"),
        counted(grid.cells.count(BLOCK), "block"),
        f"{grid.cells.count(OPEN)} open",
    ]
    counts.append(f"{len(editor.now.document.clues)} clued")
    if advice.survey and advice.survey.mean_score is not None:
        counts.append(f"mean score {advice.survey.mean_score:.1f}")
    counts += [f"floor {floor}"] * (floor is not None) + [editor.symmetry.replace("none", "no symmetry")]
    return Text("  ".join(counts))


def flaws_line(workspace: Workspace, width: int) -> Text:
    """Dupes and weak entries each get their count, and what room there is for their words."""
    if (survey := workspace.advice.survey) is None:
        return Text("")
    dupes = Text(f"Dupes {len(survey.dupes)}", WARNING if survey.dupes else "")
    weak = Text(f"Weak {len(survey.weak)}", WARNING if survey.weak else "")
    if survey.dupes:
        dupes.append(": " + printable(", ".join(survey.dupes)))
        dupes.truncate(width // 2 if survey.weak else width - 8, overflow="ellipsis")
    if survey.weak:
        weak.append(": " + printable(", ".join(survey.weak)))
    return Text.assemble(dupes, "  ", weak)


def verdict_line(workspace: Workspace) -> Text:
    if activity := workspace.autofill.activity:
        seconds = workspace.autofill.seconds
        return Text(f"{activity.capitalize()}…{f' {seconds} s' * bool(seconds)}  Ctrl-F stops", "bold")
    survey = workspace.advice.survey
    faults = [_PATTERN_FAULTS[f.check] for f in (survey.findings if survey else ()) if f.check in _PATTERN_FAULTS]
    return Text.assemble(_verdict(workspace), (f"  Pattern: {', '.join(faults)} (F3)" * bool(faults), WARNING))


def _verdict(workspace: Workspace) -> Text:
    if (verdict := workspace.advice.verdict) is None:
        return Text("· Checking for a fill", FAINT)
    if verdict.status is Status.SOLVED:
        if not verdict.keeps_filled:
            return Text("✓ Ctrl-F can mend the filler's letters", WARNING)
        return Text("✓ Can be filled" if OPEN in workspace.editor.grid.cells else "✓ Full", GOOD)
    if verdict.status is Status.ERROR:
        return Text(f"· Not searched: {printable(verdict.reason)}", WARNING)
    if verdict.status is Status.NO_SOLUTION:
        return Text(f"✗ No fill (F3){': ' * bool(verdict.reason)}{printable(verdict.reason)}", BAD)
    return Text("· Not known to fill; more blocks would help", WARNING)


def wrapped(text: str, width: int, most: int | None = None, indent: str = "") -> list[str]:
    return textwrap.wrap(printable(text), max(10, width), max_lines=most, placeholder="…", subsequent_indent=indent)


def report_lines(workspace: Workspace, width: int) -> list[Text]:
    verdict, survey, grid = workspace.advice.verdict, workspace.advice.survey, workspace.editor.grid
    clues = workspace.editor.now.document.clues
    sections: dict[str, Iterable[str]] = {
        "Why there is no fill": [verdict.reason] if verdict and verdict.reason else [],
        "Repairs that work": verdict.repairs if verdict else [],
        "Faults": [finding.text for finding in survey.findings if finding.is_fault] if survey else [],
        "Dupes": [", ".join(survey.dupes)] if survey else [],
        "Weak entries": [", ".join(survey.weak)] if survey else [],
        "Few words fit": [", ".join(f"{s.name} ({n})" for s, n in survey.scarce.items())] if survey else [],
        "Without a clue": [" ".join(slot.name for slot in grid.slots if slot.name not in clues)],
        "Clues": [finding.text for finding in survey.findings if finding.check in _CLUE_CHECKS] if survey else [],
        "On opening": workspace.notes,
        "The last save": [workspace.storage.loss_note],
    }
    lines = []
    for heading, texts in sections.items():
        if body := [Text(f"  {line}") for text in texts for line in wrapped(text, width - 3, indent="  ")]:
            lines += [Text(heading, "bold"), *body]
    return lines or [Text("Nothing to report.")]


def _preview_line(commands: Commands) -> Text:
    choice = commands.workspace.advice.choice(commands.chosen_word)
    near = f"; weakest near it: {weakest.slot} {weakest.word} {weakest.score}" if (weakest := choice.weakest) else ""
    return Text(printable(f"Best fill found for {upper(choice.word)}{near}"), NEWS)


def dialogue_lines(commands: Commands, width: int, console: Console) -> list[Text]:
    """Shows the open question, or else the current entry above the latest news or some hints."""
    prompt, message = commands.dialogue.prompt, commands.workspace.message
    if prompt and prompt.choices:
        return [Text(line, QUESTION) for line in wrapped(prompt.label, width, DIALOGUE_LINES)]
    if prompt:
        return [Text(printable(prompt.label), QUESTION), prompt.line(width), Text(printable(message), NEWS)]
    entry = entry_line(commands.workspace)
    if message:
        return [entry, *(Text(line, NEWS) for line in wrapped(message, width, DIALOGUE_LINES))][-DIALOGUE_LINES:]
    if commands.preview:
        return [entry, _preview_line(commands), keys_line(PREVIEW_HINTS, width)]
    first, *rest = entry.wrap(console, max(10, width))
    hints = keys_line(CLUE_HINTS if commands.shows_clues else WORD_HINTS, width)
    hints.stylize("dim")
    return [first, Text(" ").join(rest), hints]
