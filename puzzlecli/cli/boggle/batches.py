"""What `solve` and `score` share for a batch: its threads, its bad lines and its progress."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TypeVar

from puzzlecli.boggle.reading import Block
from puzzlecli.boggle.streams import Stream
from puzzlecli.cli.session import Session
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status

Answer = TypeVar("Answer")


def run_batch(
    session: Session,
    stream: Stream[Answer],
    blocks: Iterator[Block],
    jobs: int | None,
    show: Callable[[str | Answer], None],
    gap: bool = False,
) -> None:
    with session.timed("search"), closing(stream.answers(blocks, jobs or all_cores(), session.budget)) as results:
        for answers in results:
            for answer in answers:
                if isinstance(answer, InputError):
                    show_failure(session, Status.ERROR, str(answer), gap)
                else:
                    show(answer)
            session.budget.facts["boards"] = session.stats["boards"] = stream.boards
            session.out.flush()


def show_failure(session: Session, status: Status, message: str, gap: bool = False) -> None:
    """A board with no answer keeps its place in the output."""
    detail = {"error": message} if status is Status.ERROR else {}
    session.report(status)
    session.note(f"error: {message}" if detail else message)
    session.out.emit(lambda: {"status": status, **detail}, lambda: f"{status}\n", gap=gap)
