"""Sound but odd input, too wide for an oracle: kernels that answer the same question must agree."""

import pytest
from hypothesis import note

from puzzlecli import Crossword, Status
from tests.fuzz.samples import Samples

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")


def crosswords(rng, puzzle, write):
    samples = Samples(rng)
    options = {
        "dictionary": samples.scores(),
        "board_text": samples.grid(),
        "letter_points": samples.points(),
        "repeats": rng.choice([True, True, False]),
        "objective": rng.choice(["words", "letters"]),
        "max_shared": rng.choice([None, None, None, 1, 3]),
        "keep_accents": True,
    }
    note(repr(options))
    counts, scores = [], []
    for search in ("auto", "propagate", "prefix"):
        crossword = Crossword(**options, search=search, timeout=0.05, jobs=rng.choice([1, 2]))
        count, best = crossword.count(), crossword.best()
        counts += [count.fills] if count.exact else []
        scores += [] if best.status is Status.TIMEOUT else [best.fill and best.fill.score]
    assert len(set(counts)) <= 1
    assert len(set(scores)) <= 1
    return len(counts) > 1 and len(scores) > 1


def boggles(rng, puzzle, write):
    samples = Samples(rng)
    samples.long = min(samples.long, 33)
    board, words = samples.boggle_line().replace("?", "#") + "/", "\n".join(samples.scores())
    options = ["--dict", write("words.txt", words), "--rules", rng.choice(["basic", "super"]), "--timeout", 0.1]
    note(repr((board, words, options)))
    solved = puzzle("boggle", "--board", board, "--impl", rng.choice(["dlb", "trie"]), "--format", "json", *options)
    scored = puzzle("boggle", "score", *options, stdin=board)
    assert {solved.code, scored.code} <= {0, 3}, solved.err + scored.err
    if solved.code == scored.code == 0:
        assert scored.fields[0][1:] == [str(len(solved.record["words"])), str(solved.record["score"])]
    return solved.code == scored.code == 0


@pytest.mark.compiled
@pytest.mark.parametrize("attempt", [crosswords, boggles])
def test_kernels_agree(fuzz, puzzle, write, attempt):
    """The input is sound, so a refusal fails. An attempt says whether two kernels finished and were compared."""
    compared = []
    fuzz(lambda rng: compared.append(attempt(rng, puzzle, write)))
    assert any(compared)
