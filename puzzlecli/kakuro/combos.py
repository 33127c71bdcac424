"""`combos`: the sets of digits that make a clue."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

from puzzlecli.errors import InputError
from puzzlecli.kakuro.model import LONGEST_RUN, impossible_total
from puzzlecli.kakuro.reasoning.sentences import combinations_of
from puzzlecli.kakuro.rules import digits_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, joined
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Monitor
from puzzlecli.verbs.results import Result, result_class

if TYPE_CHECKING:
    from rich.console import RenderableType


@result_class
class Combinations(Result):
    """Each set of `length` different digits that makes `sum`, in rising order."""

    status: Status
    sum: int
    length: int
    combinations: list[tuple[int, ...]]
    _conditions: str

    @property
    def always(self) -> list[int]:
        """The digits that every combination has."""
        return [digit for digit in range(1, 10) if self and all(digit in each for each in self.combinations)]

    @property
    def never(self) -> list[int]:
        """The digits that none has."""
        return [digit for digit in range(1, 10) if not any(digit in each for each in self.combinations)]

    @property
    def notes(self) -> list[str]:
        return [] if self else [f"no combination makes {self._title}"]

    @property
    def _title(self) -> str:
        return f"{self.sum} in {counted(self.length, 'cell')} {self._conditions}".strip()

    def to_dict(self) -> dict[str, Any]:
        record = {"status": self.status, "sum": self.sum, "length": self.length}
        return record | {"combinations": list(map(list, self.combinations)), "always": self.always, "never": self.never}

    def __bool__(self) -> bool:
        return bool(self.combinations)

    def __str__(self) -> str:
        return "".join("+".join(map(str, digits)) + "\n" for digits in self.combinations)

    def _view(self) -> "RenderableType":
        from rich.console import Group  # Rich takes 30 ms to import.
        from rich.text import Text

        heading = Text.assemble((self._title, "bold"), (f"  {counted(len(self.combinations), 'combination')}", "dim"))
        kinds = ("Always", self.always, "and"), ("Never", self.never, "or")
        facts = " ".join(f"{word} {joined(digits, joiner)}." for word, digits, joiner in kinds if digits)
        return Group(heading, Text(str(self).rstrip()), *([Text(facts, "cyan")] if facts else []))


@verb()
def combos(
    sum: Annotated[int, Option("The clue.", "SUM")],
    length: Annotated[int, Option("The number of cells.", "LENGTH")],
    *,
    with_: Annotated[
        int | Iterable[int] | None, Option("Only those with this digit.", "D", flag="--with", many=True)
    ] = None,
    without: Annotated[int | Iterable[int] | None, Option("Only those without it.", "D", many=True)] = None,
    monitor: Monitor | None = None,
) -> Combinations:
    """List the sets of different digits that make a clue.

    Examples:
    puzzle kakuro combos 16 2
    puzzle kakuro combos 20 4 --with 9 --without 1
    """
    if not (isinstance(sum, int) and isinstance(length, int)):
        raise InputError(f"the sum and the length must be whole numbers, not {sum!r} and {length!r}")
    if not 1 <= length <= LONGEST_RUN:
        raise InputError(f"a run has 1 to {LONGEST_RUN} cells, not {length}; the sum comes first, then the length")
    if cause := impossible_total(length, sum):
        raise InputError(cause)
    needed, barred = _mask(with_, "--with"), _mask(without, "--without")
    if needed & barred:
        raise InputError(f"both --with and --without name {joined(digits_of(needed & barred))}")
    found = [tuple(digits_of(mask)) for mask in combinations_of(length, sum, barred) if mask & needed == needed]
    conditions = [f"{word} {joined(digits_of(mask))}" for word, mask in (("with", needed), ("without", barred)) if mask]
    return Combinations(Status.SOLVED if found else Status.NO_SOLUTION, sum, length, found, ", ".join(conditions))


def _mask(digits: int | Iterable[int] | None, option: str) -> int:
    mask = 0
    for digit in repeated(digits):
        if not (isinstance(digit, int) and 1 <= digit <= 9):
            raise InputError(f"{digit!r} is not a digit from 1 to 9; repeat the option for several", option)
        mask |= 1 << digit
    return mask
