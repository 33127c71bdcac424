"""Faults that fuzzing has found, each in its smallest form."""

import pytest

from puzzlecli import Crossword, InputError, Trie, load_words


def test_a_dictionary_may_call_back_into_the_iterator_that_is_asking_it():
    class Meddler:
        add, words, fills = None, Trie(["ab", "ba"]), None

        def search_prefix(self, text, start=0, end=None):
            with pytest.raises(ValueError, match="already executing"):
                next(self.fills)
            return self.words.search_prefix(text, start, end)

    meddler = Meddler()
    meddler.add = meddler.words.add
    meddler.fills = Crossword(meddler, "..").variety(2)
    assert next(meddler.fills).rows == ["AB"]


@pytest.mark.parametrize("search", ["auto", "prefix"])
def test_a_crossword_keeps_the_words_that_it_was_made_with(search):
    crossword = Crossword(words := Trie(["ba", "bb"]), "..", search=search)
    words.add("ab")
    words.delete("bb")
    assert sorted(fill.rows for fill in crossword) == [["BA"], ["BB"]]


def test_variety_takes_any_number():
    assert len(list(Crossword(["ab", "ba"], "..").variety(10**30))) == 2


def test_a_path_may_be_bytes():
    with pytest.raises(InputError, match="nowhere: no such file"):
        load_words(b"nowhere")


@pytest.mark.parametrize("keep_accents", [False, True])
def test_a_word_with_loose_accents_is_found_in_its_own_list(write, keep_accents):
    words = load_words(write("list.txt", "\u00e9\u0301a\ne'\u0301b\nJ\u030c\n"), keep_accents=keep_accents)
    assert [words[word] for word in words] == [50] * 3


def test_a_puzzlekit_row_of_one_cell_is_not_taken_for_a_size(puzzle):
    assert puzzle("kakuro", stdin="3 2\n- 4,\n,3 0\n,1 0\n").out == "3\n1\n"
