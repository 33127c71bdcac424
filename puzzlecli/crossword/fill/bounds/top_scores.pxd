cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.filler cimport Filler
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD

cdef enum:
    MOST_WORDS_SCANNED = 256
    MOST_WORDS_PRUNED = 64

cdef class TopScoreSearch(Filler):
    cdef public int64_t need
    cdef int* _tops
    cdef int* _length_tops

    @cython.locals(slack=int64_t, slot=int, mark=Py_ssize_t)
    cdef int _evaluate(self, int depth) except -1 nogil
    @cython.locals(top=int, index=int)
    cdef int _top(self, int slot) noexcept nogil
    @cython.locals(kept=int, index=int)
    cdef int _keep_from(self, int slot, int64_t least) except -1 nogil
