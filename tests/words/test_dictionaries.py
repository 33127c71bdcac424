"""One suite for all four dictionaries."""

import copy
import pickle
import random
from fnmatch import fnmatchcase
from itertools import product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from puzzlecli import DLB, DictInterface, Match, MyDictionary, SortedDictionary, Trie
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList

KINDS = [MyDictionary, SortedDictionary, DLB, Trie]
LETTERS = "abcdüě"  # The codes of a, ü and ě are equal modulo 31, so a Trie's mask cannot tell them apart.
WORDS = st.text(LETTERS + "\U00020000", max_size=4)


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


def match_in(words, text):
    return 2 * (text in words) + any(word.startswith(text) and word != text for word in words)


def prefixes_of(words):
    return {word[:length] for word in words for length in range(1, len(word) + 1)}


def test_each_impl_names_its_class():
    assert [type(build_dictionary(impl, [])) for impl in Impl] == KINDS


def test_the_four_answers_of_search_prefix(kind):
    words = kind(["cat", "cats", "dog"])
    answers = [words.search_prefix(text) for text in ("cow", "ca", "dog", "cat", "catsup", "")]
    assert answers == [Match.NEITHER, Match.PREFIX, Match.WORD, Match.BOTH, Match.NEITHER, Match.PREFIX]
    assert [int(answer) for answer in answers[:4]] == [0, 1, 2, 3]
    assert all(isinstance(answer, Match) for answer in answers)
    assert isinstance(words, DictInterface)


def test_the_end_of_a_slice_is_included(kind):
    words = kind(["cat", "cats"])
    assert [words.search_prefix("scatsx", 1, end) for end in (2, 3, 4, 5, 99)] == [1, 3, 2, 0, 0]
    assert words.search_prefix("bobcat", 3) is Match.BOTH


def test_case_never_matters(kind):
    words = kind(["Cat", "CAT", "ΟΔΟΣ"])
    assert (len(words), words.add("cAT"), "CaT" in words, "οδος" in words) == (2, False, True, True)
    assert list(words.matches("C?T")) == ["cat"]
    assert (words.delete("CAT"), words.delete("cat")) == (True, False)


def test_an_empty_dictionary_has_no_prefix_and_no_empty_word(kind):
    words = kind([""])
    assert (words.add(""), words.delete(""), len(words), list(words), words.search_prefix("")) == (0, 0, 0, [], 0)


def test_what_is_not_text_is_neither_found_nor_stored(kind):
    words = kind(["cat"])
    assert not any(thing in words for thing in (None, 5, b"cat"))
    for thing, call in product((None, 5, b"dog"), (words.add, words.delete, words.search_prefix, words.matches)):
        with pytest.raises(TypeError):
            call(thing)
    assert list(words) == ["cat"]


def test_one_string_is_not_taken_for_its_letters(kind):
    with pytest.raises(TypeError, match="load_words"):
        kind("words.txt")


def test_deleting_takes_only_the_prefixes_of_that_word(kind):
    words = kind(["car", "cart", "cartoon", "cat"])
    assert not words.delete("carto")
    assert words.delete("cartoon")
    assert [words.search_prefix(text) for text in ("carto", "cart", "car")] == [0, 2, 3]
    assert words.delete("car")
    assert [words.search_prefix(text) for text in ("cart", "car", "cat")] == [2, 1, 2]


def test_changes_while_iterating_are_safe_and_unseen(kind):
    spelt = ["".join(letters) for letters in product("abc", repeat=4)]
    words, seen = kind(spelt), []
    fitting = words.matches("a???")
    for word in words:
        seen.append(word)
        assert words.delete(word)
        assert words.add("z" + word)
    assert (seen, list(fitting), list(words)) == (spelt, spelt[:27], ["z" + word for word in spelt])


def test_a_word_longer_than_the_recursion_limit(kind):
    word = "ab" * 2500
    words = kind([word])
    assert (list(words), list(words.matches("?" * 5000)), words.search_prefix(word[:-1])) == ([word], [word], 1)
    assert words.delete(word)
    assert words.search_prefix("a") is Match.NEITHER


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda words: pickle.loads(pickle.dumps(words))])
def test_a_copy_is_independent(kind, clone):
    words = kind(["cat", "dog"])
    other = clone(words)
    other.delete("cat")
    assert (type(other), list(other), list(words)) == (kind, ["dog"], ["cat", "dog"])


def test_loading_a_list_at_once_equals_adding_its_words(kind):
    rng = random.Random(1)
    spelt = {"".join(rng.choices(LETTERS + "\U00020000", k=rng.randint(1, 5))) for _ in range(300)}
    words = kind(WordList.of(spelt))
    assert list(words) == sorted(spelt)
    assert all(words.search_prefix(prefix) == match_in(spelt, prefix) for prefix in prefixes_of(spelt))


def test_a_node_with_hundreds_of_children_grows_and_shrinks(kind):
    letters = [chr(0x4E00 + offset) for offset in range(200)]
    random.Random(2).shuffle(letters)
    words = kind(letters)
    for gone, letter in enumerate(letters, 1):
        assert words.delete(letter)
        assert list(words) == sorted(letters[gone:])
        assert all(other in words for other in letters[gone : gone + 20])


@pytest.mark.parametrize("kind", [DLB, Trie])
def test_freed_nodes_are_used_again(kind):
    words, footprints = kind(), set()
    for letters in ("abc", "def", "ghi", "jkl"):
        spelt = ["".join(word) for word in product(letters, repeat=4)]
        assert all(map(words.add, spelt))
        assert words.node_count == 3 + 9 + 27 + 81
        assert all(map(words.delete, spelt))
        assert words.node_count == 0
        footprints.add(words._nodes.allocated)
    assert len(footprints) == 1


class AgainstASet(RuleBasedStateMachine):
    def __init__(self, kind):
        super().__init__()
        self.words, self.model = kind(), set()

    @rule(words=st.lists(WORDS, min_size=1, max_size=5), shout=st.booleans())
    def add(self, words, shout):
        for word in words:
            assert self.words.add(word.upper() if shout else word) is (word != "" and word not in self.model)
            self.model |= {word} - {""}

    @rule(word=WORDS)
    def delete(self, word):
        assert self.words.delete(word) is (word in self.model)
        self.model.discard(word)

    @precondition(lambda self: self.model)
    @rule(place=st.integers(0, 999), cut=st.integers(0, 1))
    def delete_a_stored_word_or_its_prefix(self, place, cut):
        word = sorted(self.model)[place % len(self.model)]
        self.delete(word[: len(word) - cut])

    @rule(text=WORDS, start=st.integers(0, 2), end=st.integers(0, 4))
    def search(self, text, start, end):
        assert self.words.search_prefix(text, start, end) == match_in(self.model, text[start : end + 1])
        assert (text in self.words) is (text in self.model)

    @rule(pattern=st.text("ab??", max_size=4))
    def match(self, pattern):
        assert list(self.words.matches(pattern)) == sorted(word for word in self.model if fnmatchcase(word, pattern))

    @invariant()
    def holds_the_same_words_and_no_spare_node(self):
        prefixes = prefixes_of(self.model)
        assert (len(self.words), list(self.words)) == (len(self.model), sorted(self.model))
        assert all(self.words.search_prefix(prefix) == match_in(self.model, prefix) for prefix in prefixes)
        if isinstance(self.words, DLB | Trie):
            assert self.words.node_count == len(prefixes)


def test_any_sequence_of_calls_matches_a_set(kind):
    few = settings(max_examples=settings.default.max_examples // 3, stateful_step_count=40)
    run_state_machine_as_test(lambda: AgainstASet(kind), settings=few)
