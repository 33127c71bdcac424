cimport cython
from puzzlecli.crossword.fill.prefix.prefix_search cimport ScoredEntries
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, EXHAUSTED, PAUSED, Kernel
from puzzlecli.words.kernels.stepper cimport IS_PREFIX, IS_WORD, ROOT, Stepper

cdef enum:
    PARENT, PLACE, LETTER, SCORE, CURSOR, FIELDS

cdef enum:
    NEXT_LETTERS, FIRST_CHILD, LINKS

@cython.final
cdef class Completions(Kernel):
    cdef readonly int64_t total
    cdef Stepper _stepper
    cdef ScoredEntries _entries
    cdef Arena _memory, _prefixes_memory
    cdef int _variables, _slots, _letters, _slot, _count, _capacity, _current, _tried, _place
    cdef int64_t _most
    cdef bint _is_linked
    cdef int* _first
    cdef int* _variable
    cdef int* _slot_of
    cdef int* _code_points
    cdef int* _alike
    cdef int* _letter
    cdef int* next_open
    cdef int* root
    cdef int* size
    cdef int64_t* prefixes
    cdef int64_t* _lookups
    cdef uint64_t* links

    cdef int _begin_slot(self) except -1 nogil
    cdef int _try_letter(self) except -1 nogil
    cdef void _leave(self) noexcept nogil
    cdef int _add(self, int parent, int letter, int64_t cursor) except -1 nogil
    cdef int _grow(self) except -1
    @cython.locals(prefix=int, parent=int, number=int, free=int)
    cdef int _link(self) except -1
    @cython.locals(child=int)
    cdef int child(self, int prefix, int letter) noexcept nogil
    cdef int ask(self, int prefix, int place, int letter, int child, int64_t* lookups) except -1 nogil
    cdef int _refuse(self, int prefix, int place, int letter) except -1
    cdef int64_t _step(self, int64_t cursor, int place, int letter, int64_t* lookups) except -1 nogil
    cdef int64_t _read_given(self, int64_t cursor, int slot, int place, int64_t* lookups) except -1 nogil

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
    cdef int64_t* offset
    cdef int64_t* figures
    cdef int64_t* _so_far
    cdef int64_t* _messages
    cdef int64_t* _worth
    cdef int64_t* _most_with

    @cython.locals(worth=int64_t)
    cdef void _weigh(self, int slot, int division) noexcept nogil
    cdef void _complete(self, int slot, int division) noexcept nogil
    cdef void _send(self, int slot) noexcept nogil

cdef int64_t _floor_part(int64_t whole, int parts) noexcept nogil
