cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport FOUND, PAUSED, Kernel

cdef enum:
    SIDE = 128
    UNPLACED = 2
    WORD_GAIN = 100000
    CROSSING_GAIN = 100
    AREA_COST = 5
    NOISE = 250
    FIRST_TEMPERATURE = 50
    LAST_TEMPERATURE = 20
    MOST_RUINED = 3
    MOST_CUT_OFF = 10

cdef int cell_at(int x, int y) noexcept nogil

@cython.final
cdef class LayoutAnnealer(Kernel):
    cdef Arena _memory
    cdef int* _letters
    cdef int* _start
    cdef int* _places
    cdef int* _accepted
    cdef int* _best
    cdef int* _grid
    cdef int* _owners
    cdef int* _first_at
    cdef int* _next_at
    cdef int* _queue
    cdef int* _parts
    cdef uint64_t _random
    cdef int64_t _effort
    cdef int _count, _width, _height, _placed, _crossings, _score, _best_score, _left, _top, _right, _bottom
    cdef int _choice_gain, _choice_x, _choice_y, _choice_down
    cdef readonly int best_placed

    cdef void _step(self) noexcept nogil
    cdef int _allowance(self) noexcept nogil
    cdef void _restore(self) noexcept nogil
    cdef bint _has_moved(self, int word) noexcept nogil
    cdef bint _ruin(self) noexcept nogil
    cdef int _random_word(self) noexcept nogil
    cdef int _near(self, int word) noexcept nogil
    cdef void _remove(self, int word) noexcept nogil
    cdef bint _keep_largest_part(self) noexcept nogil
    cdef int _mark_part(self, int first) noexcept nogil
    cdef void _recreate(self) noexcept nogil
    cdef bint _insert(self, int word) noexcept nogil
    cdef void _try_crossing(self, int word, int other) noexcept nogil
    cdef void _consider(self, int word, int x, int y, int down) noexcept nogil
    cdef int _crossings_at(self, int word, int x, int y, int down) noexcept nogil
    cdef void _put(self, int word, int x, int y, int down) noexcept nogil
    cdef void _lift(self, int word) noexcept nogil
    cdef void _measure(self) noexcept nogil
    cdef void _enclose(self, int word) noexcept nogil
    cdef int _length(self, int word) noexcept nogil
    cdef int _cell(self, int word, int index) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
