"""The functions of `puzzlecli.crossword`."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from puzzlecli import DLB, Failure, InputError, InputWarning, Monitor, Results, Status, crossword
from tests.words.student import StudentDictionary

WORDS = {"cat": 60, "cow": 70, "tie": 50, "wee": 40, "cot": 30}
RING = ".A.\n.#.\n...\n"
FILL = "CAT\nO#I\nWEE\nScore: 220\n"
CALLS = {
    "solve": {"dictionary": WORDS},
    "candidates": {"dictionary": WORDS, "slot": "1A"},
    "why": {"dictionary": WORDS},
    "check": {"dictionary": WORDS},
    "convert": {},
}


def records(answer):
    return [result.to_dict() for result in (answer if isinstance(answer, Results) else [answer])]


@pytest.mark.parametrize("verb", CALLS)
def test_a_path_a_text_and_a_document_give_the_same_records_in_silence(write, capsys, verb):
    function, path = getattr(crossword, verb), write("ring.txt", RING)
    expected = records(function(RING, **CALLS[verb]))
    assert expected == json.loads(json.dumps(expected)) != []
    for puzzle in (path, crossword.read(path), crossword.read_all(path)):
        assert records(function(puzzle, **CALLS[verb])) == expected
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("verb", CALLS)
def test_a_bad_puzzle_is_an_error_alone_and_a_failure_in_a_batch(verb):
    function = getattr(crossword, verb)
    for puzzle in ("%", 7, Path("nowhere.txt")):
        with pytest.raises(InputError):
            function(puzzle, **CALLS[verb])
    first, bad, last = function([RING, "%", RING], **CALLS[verb])
    assert first == last and bad.status is Status.ERROR and "unknown symbol" in bad.message


@pytest.mark.parametrize("verb", CALLS)
def test_an_unknown_keyword_is_a_type_error(verb):
    with pytest.raises(TypeError, match="colour"):
        getattr(crossword, verb)(RING, **CALLS[verb], colour="red")


@pytest.mark.parametrize(
    ("verb", "options"),
    [
        ("solve", {"best": True, "count": True}),
        ("solve", {"limit": 3}),
        ("solve", {"all": True, "limit": 0}),
        ("solve", {"variety": 0}),
        ("solve", {"all": True, "rules": "chess"}),
        ("solve", {"all": True, "region": "9A"}),
        ("solve", {"letter_points": {"qu": 1}}),
        ("solve", {"letter_points": 5}),
        ("solve", {"timeout": 0}),
        ("candidates", {"slot": "9A"}),
        ("candidates", {"jobs": 0}),
        ("why", {"search": "guess"}),
        ("check", {"min_length": 1}),
        ("convert", {"to": "jpz"}),
        ("convert", {"to": "xd", "blank": True}),
        ("convert", {"paper": "a3"}),
    ],
)
def test_a_bad_argument_is_refused_by_the_call_itself(verb, options):
    with pytest.raises(InputError):
        getattr(crossword, verb)(RING, **CALLS[verb] | options)


def test_each_goal_has_its_result():
    best = crossword.solve(RING, best=True, dictionary=WORDS)
    assert (str(best), best.optimal, best.bound, best.fill.entries[0]) == (FILL, True, 220, ("1A", "CAT", 60))
    assert best.seconds > 0 and best.document.grid.rows() == best.fill.rows
    count = crossword.solve("c..", count=True, limit=2, dictionary=WORDS)
    assert (int(count), count.exact, count.notes) == (2, False, ["stopped at the limit: the count is a lower bound"])
    every = crossword.solve("c..", all=True, dictionary=WORDS)
    assert sorted(found.fill.rows[0] for found in every) == ["CAT", "COT", "COW"]
    assert len(list(crossword.solve("c..", variety=2, dictionary=WORDS))) == 2


def test_no_fill_and_a_timeout_are_statuses():
    none = crossword.solve("z..", dictionary=WORDS)
    assert (bool(none), none.status, none.notes) == (False, Status.NO_SOLUTION, ["no fill: no word fits Z?? at 1A"])
    assert crossword.solve(RING, dictionary=WORDS, timeout=1e-9).status is Status.TIMEOUT
    (last,) = crossword.solve(RING, all=True, dictionary=WORDS, timeout=1e-9)
    assert last == Failure(Status.TIMEOUT, "time ran out after 0 fills")


def test_options_take_one_value_or_several_and_paths_or_mappings(write):
    def count(**options):
        return crossword.solve("c..", count=True, dictionary=WORDS, **options).count

    banned = write("banned.txt", "COT\n")
    assert count(exclude="C at") == count(exclude_from=banned) == count(exclude_from=[str(banned)]) == 2
    assert count(exclude=["cat", "cow"]) == 1
    for points in ({"O": 9}, write("points.txt", "O 9\n")):
        best = crossword.solve("c.t", best=True, dictionary=WORDS, objective="LETTERS", letter_points=points)
        assert str(best) == "COT\nScore: 13\n"


@pytest.mark.parametrize("holder", [set, DLB, StudentDictionary])
def test_any_kind_of_dictionary_serves_every_search(holder):
    words = holder(list(WORDS))
    assert crossword.solve("c..", count=True, dictionary=words).count == 3
    assert [found.word for found in crossword.candidates(RING, slot="1A", dictionary=words)] == ["CAT"]
    assert crossword.why("z..", dictionary=words).text == "no word fits Z?? at 1A"


def test_a_caller_s_own_dictionary_is_asked_and_not_copied():
    class Endless:
        def add(self, word):
            return False

        def search_prefix(self, text, start=0, end=None):
            return 3

    assert crossword.solve("c..", count=True, dictionary=Endless()).count == 26 * 26


def test_a_puzzle_is_refilled_from_one_format_into_another(tmp_path):
    crossword.convert("DOG\n", title="Monday").save(tmp_path / "monday.puz")
    crossword.solve(tmp_path / "monday.puz", clear=True, min_score=65, dictionary=WORDS).save(tmp_path / "again.xd")
    again = crossword.read(tmp_path / "again.xd")
    assert (again.title, again.grid.rows()) == ("Monday", ["COW"])


def test_save_warns_of_what_is_lost_and_leaves_an_old_file_if_there_is_no_answer(write):
    old = write("old.txt", "old")
    for options in ({}, {"count": True}, {"all": True}):
        with pytest.warns(InputWarning, match="no answer|no fill"):
            crossword.solve("z..", dictionary=WORDS, **options).save(old)
    assert old.read_text() == "old"
    with pytest.warns(InputWarning, match="cannot hold the title"):
        crossword.convert(RING, title="Ring").save(old)
    assert old.read_text() == RING


def test_a_conversion_gives_its_text_or_bytes():
    assert str(crossword.convert(RING)) == RING
    assert crossword.read(str(crossword.convert(RING, to="ipuz"))).grid == crossword.read(RING).grid
    assert b"ACROSS&DOWN" in bytes(crossword.convert(RING, to="puz"))


def test_why_and_check_have_typed_fields():
    diagnosis = crossword.why("zat", dictionary=WORDS, rules="course")
    assert (diagnosis.conflict, diagnosis.minimal, diagnosis.repairs[0].fill.rows) == (["1A"], True, ["CAT"])
    review = crossword.check(RING)
    assert (review.status, [fault.check for fault in review.faults]) == (Status.FAILED, ["unchecked"])
    assert crossword.check(RING, allow_unchecked=True).passed


def test_notes_and_statistics_go_to_the_monitor():
    notes = []
    monitor = Monitor(on_note=notes.append)
    assert len(list(crossword.solve(RING, variety=5, dictionary=WORDS, monitor=monitor))) == 1
    assert notes == ["only 1 fill: no other differs from each of these in half its entries"]
    assert (monitor.stats["words"], monitor.stats["search"]) == (5, "propagate")


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("verb", "options"),
    [("solve", {"count": True}), ("solve", {"all": True}), ("candidates", {"slot": "1A"}), ("why", {})],
)
def test_another_thread_can_cancel_a_search_and_its_batch(verb, options):
    def cancel_from_another_thread(progress):
        thread = threading.Thread(target=monitor.cancel)
        thread.start()
        thread.join()

    monitor = Monitor(cancel_from_another_thread)
    (last,) = getattr(crossword, verb)([Path("open8")] * 2, **options, monitor=monitor)
    assert last.status is Status.INTERRUPTED


@pytest.mark.compiled
def test_a_first_fill_loads_only_what_it_needs():
    code = (
        "import sys, pathlib; from puzzlecli import crossword;"
        "print(bool(crossword.solve('c.t')), bool(crossword.solve(pathlib.Path('sample'))), *sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert output[:2] == ["True", "True"]
    unwanted = {"charset_normalizer", "rich", "puz", "puzzlecli.crossword.convert", "puzzlecli.crossword.saving"}
    assert not unwanted & set(output)
