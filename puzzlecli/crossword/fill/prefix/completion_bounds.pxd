cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel
from puzzlecli.crossword.fill.prefix.completions cimport AHEAD, FIELDS, LETTER, PARENT, PLACE, SCORE, Completions

cdef enum:
    UNIT = 256

cdef enum:
    TUNED, ACROSS, DOWN, DIVISIONS, TUNING

cdef int64_t NONE

@cython.final
cdef class CompletionBounds(Kernel):
    cdef readonly Completions completions
    cdef Arena _memory
    cdef int _variables, _slots, _letters, _turn, _turns
    cdef int* _first
    cdef int* _variable
    cdef int* _mate
    cdef int* _points
    cdef int* _open_cells
    cdef int64_t* _start
    cdef int64_t* _best
    cdef int64_t* _so_far
    cdef int64_t* _messages
    cdef int64_t* _worth
    cdef int64_t* _most_with

    @cython.locals(worth=int64_t)
    cdef void _weigh(self, int slot, int division) noexcept nogil
    cdef void _complete(self, int slot, int division) noexcept nogil
    cdef void _send(self, int slot) noexcept nogil
    cdef int64_t* best(self, int slot, int prefix) noexcept nogil

cdef int64_t _floor_part(int64_t whole, int parts) noexcept nogil
