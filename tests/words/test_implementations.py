"""`--impl`: our classes by any of their names, and a student's own."""

import pytest

from puzzlecli import DLB, words
from puzzlecli.words.implementations import implementation
from puzzlecli.words.interface import Impl

MINE = """
class Mine:
    def __init__(self):
        self.words = set()

    def add(self, word):
        is_new = word not in self.words
        self.words.add(word)
        return is_new

    def search_prefix(self, text, start=0, end=None):
        return 2 * (text in self.words) + any(word != text and word.startswith(text) for word in self.words)
"""
FAULTS = {
    "raises": (
        ("return 2 *", "return [][0] *"),
        "Mine.search_prefix('ca') raised IndexError: list index out of range (mine.py, line 12); expected 1",
    ),
    "wrong answer": (
        ("word != text and ", ""),
        "Mine.search_prefix('cat') returned 3; expected 2, since 'cat' is a word, and starts no longer one",
    ),
    "no answer": (("return is_new", "pass"), "Mine.add('cat') returned None; expected True, since the word is new"),
    "lacks a method": (
        ("def search_prefix", "def searchPrefix"),
        "Mine: has no method search_prefix(text, start=0, end=None)",
    ),
    "needs an argument": (("__init__(self)", "__init__(self, size)"), "Mine() raised TypeError"),
    "does not compile": (("class Mine:", "class Mine"), "mine.py: importing it raised SyntaxError"),
    "exits": (
        ("class Mine:", "raise SystemExit(1)\nclass Mine:"),
        "importing it raised SystemExit: 1 (mine.py, line 2)",
    ),
    "another name": (("class Mine:", "class Other:"), "mine.py: has no class 'Mine'; it has Other"),
}


@pytest.mark.parametrize(
    ("name", "impl"),
    [("DLB", "dlb"), ("MyDictionary", "list"), ("sorteddictionary", "sorted"), ("Trie", "trie"), (DLB, "dlb")],
)
def test_our_classes_go_by_their_own_names_in_any_case(name, impl):
    assert implementation(name) is Impl(impl)


@pytest.mark.parametrize("name", ["mine.py:Mine", "./mine.py:Mine", "my_module:Mine"])
def test_a_students_class_answers(puzzle, write, name):
    write("mine.py", "from neighbour import Mine"), write("neighbour.py", MINE), write("my_module.py", MINE)
    ran = puzzle("dict", "lookup", "ca", "cat", "x", "--dict", write("w.txt", "cat\n"), "--impl", name)
    assert ran.fields == [["ca", "1"], ["cat", "2"], ["x", "0"]]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_class_is_told_the_call_and_the_expected_answer(puzzle, write, fault):
    change, message = FAULTS[fault]
    write("mine.py", MINE.replace(*change))
    ran = puzzle("dict", "lookup", "ca", "cat", "--dict", write("w.txt", "cat\n"), "--impl", "mine.py:Mine")
    assert ran.code == 2 and message in ran.err


@pytest.mark.parametrize(
    ("name", "cause"), [("tree", "not one of list"), ("no.py:X", "no such file"), ("nowhere:X", "ModuleNotFound")]
)
def test_a_name_that_leads_nowhere(puzzle, name, cause):
    ran = puzzle("dict", "lookup", "a", "--impl", name)
    assert ran.code == 2 and cause in ran.err


def below(node, text=""):
    while node is not None:
        yield from [text + node.character] * node.is_word
        yield from below(node.child, text + node.character)
        node = node.sibling


def test_a_dlbs_nodes_spell_its_words_and_cannot_be_changed():
    dlb = DLB(["cat", "car", "cart", "do", "кот"])
    dlb.delete("cart")
    assert sorted(below(dlb.root.child)) == list(dlb)
    assert (dlb.root.character, dlb.root.sibling, DLB().root.child) == ("", None, None)
    with pytest.raises(AttributeError):
        dlb.root.child = None


def test_a_tree_is_drawn_with_its_children_across_and_its_siblings_down():
    whole = words.tree(dictionary={"car", "cat", "cats", "do"})
    assert str(whole).splitlines() == [
        "root -- d -- o*",
        "        |",
        "        c -- a -- t*-- s*",
        "                  |",
        "                  r*",
    ]
    assert (len(whole.nodes), whole.notes) == (1 + DLB(["car", "cat", "cats", "do"]).node_count, [])
    part = words.tree("CA", depth=1, dictionary={"car", "cat", "cats"})
    assert (str(part), part.is_whole) == ("ca -- t*-- ...\n      |\n      r*\n", False)
    assert not words.tree("x", dictionary={"cat"})


def test_lookup_counts_the_nodes_of_a_structure_that_has_them(puzzle, write):
    lookup = ("dict", "lookup", "ca", "--dict", write("w.txt", "cat\ncar\n"), "--stats", "--impl")
    assert "nodes\t4\n" in puzzle(*lookup, "dlb").err
    assert "nodes" not in puzzle(*lookup, "list").err
