cimport cython
from puzzlecli.crossword.fill.words_by_length cimport WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.words.kernels.table cimport WordTable

cdef enum:
    USUAL_SCORES = 128

cpdef WordTable rescored_table(WordTable table, object curve)
cpdef WordsByLength rescored_words(WordsByLength words, object curve)
@cython.locals(word=Py_ssize_t)
cdef int _apply(object curve, int* scores, Py_ssize_t count) except -1
