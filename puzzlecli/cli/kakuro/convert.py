"""`puzzle kakuro convert`."""

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.printing import Paper, PaperOption
from puzzlecli.cli.kakuro.reports import ConstraintsOption, Reporter, open_file, trouble
from puzzlecli.cli.kakuro.writing import DOCUMENTS, AnswersOption, PuzzleWriter, ToOption
from puzzlecli.cli.session import Session
from puzzlecli.kakuro.batch import Request, answer
from puzzlecli.kakuro.formats.entries import BadPuzzle
from puzzlecli.search.status import Status


def convert(
    constraints: ConstraintsOption = None,
    timeout: options.TimeoutOption = None,
    to: ToOption = None,
    answers: AnswersOption = None,
    paper: PaperOption = Paper.LETTER,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
) -> None:
    """Write puzzles in another format, or for print. On a terminal, without --to, draw them.

    Examples:
    puzzle kakuro convert --constraints sample --to url
    puzzle kakuro convert --constraints mine.kak -o mine.json
    puzzle kakuro convert --constraints many.jsonl -o booklet.pdf
    """
    with Session(format, output, documents=DOCUMENTS) as session:
        writer = PuzzleWriter(session, to, answers, paper)
        file = open_file(session, constraints)
        reporter = Reporter(session, file.is_batch)
        request = Request(unique=True, timeout=timeout)
        for entry in file.entries():
            session.budget.check()
            reporter.advance()
            if isinstance(entry, BadPuzzle):
                reporter.fail(answer(entry, request, session.budget), gap=not writer.form.is_one_line)
                continue
            solved = answer(entry, request, session.budget) if writer.wants_answers else None
            writer.write(entry, reporter.title(entry.name), solved.outcome.rows if solved else None)
            if solved and solved.outcome.status is not Status.SOLVED:
                reporter.note(solved, trouble(solved))
        writer.printer.finish()
