cimport cython
from libc.math cimport log
from puzzlecli.crossword.fill.beam.word_sets cimport BEST, BEST_SHARE, LOG_WEIGHT, NAT, SIZE, WHOLE, WordSets
from puzzlecli.crossword.fill.duplicates cimport Duplicates
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class PlacedWords:
    cdef Duplicates duplicates
    cdef Arena _memory
    cdef int* _stack
    cdef int count
    cdef int64_t work

    cdef bint push(self, int slot, int word) except -1 nogil
    cdef inline void _place(self, int slot, int word) noexcept nogil
    cdef void pop_to(self, int count) noexcept nogil
    @cython.locals(level=int)
    cdef int change_to(self, int base, int* slots, int* indexes, int* words, int count) except -1 nogil
    cdef inline bint _agrees(self, int slot, int* indexes, int* words) noexcept nogil

cdef enum:
    ESTIMATE, BOUND, KEY, TOTALS
    FORCED = -0x40000000
    FILLED = 0x40000000
    HEAVY = 0x4000000

@cython.final
cdef class PartialFills:
    cdef readonly WordSets sets
    cdef readonly int cells, row_size, most_row_size
    cdef int64_t _work
    cdef double* chances
    cdef int* options
    cdef PlacedWords _placed
    cdef Arena _memory
    cdef int _variables, _all_slots, _slots, _outside, _inside
    cdef int* _first
    cdef int* _variable
    cdef int* _mate
    cdef int* _slot_of
    cdef int* _place_of
    cdef int* _letters
    cdef int* _cell_of
    cdef int* _index_of
    cdef int* _grid_slot
    cdef int* _slot_at
    cdef int* _position_at
    cdef int* _delays
    cdef int* _sets
    cdef int* _words
    cdef int* _open
    cdef int* _agreements
    cdef int* _likely
    cdef int64_t* _totals

    cdef void _join(self, int side, int place) noexcept nogil
    cdef void select(self, int* row, int64_t* totals) noexcept nogil
    cdef bint start(self) except -1 nogil
    cdef int _matching(self, int grid_slot) noexcept nogil
    cdef int place_words(self) except -1 nogil
    @cython.locals(least=int, cell=int)
    cdef int next_cell(self) noexcept nogil
    @cython.locals(count=int, side=int, share=double, below=uint64_t, left=uint64_t)
    cdef int list_options(self, int cell) noexcept nogil
    cdef int64_t estimate_without(self, int cell) noexcept nogil
    @cython.locals(changed=int, side=int, words=int)
    cdef bint fill(self, int cell, int letter) except -1 nogil
    @cython.locals(is_light=bint)
    cdef int _allowed(self, int slot, int words) except -1 nogil
    cdef inline void _tally(self, int slot, int64_t sign) noexcept nogil
    cdef bint _evaluate_slot(self, int slot) noexcept nogil
    @cython.locals(total=double, squares=double)
    cdef bint _evaluate(self, int cell) noexcept nogil
    cdef int64_t collect_work(self) noexcept nogil
