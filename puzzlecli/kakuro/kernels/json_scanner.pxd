cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    X, Y, LENGTH, DIRECTION, SUM, WIDTH, HEIGHT, CONSTRAINTS, NAME, DIFFICULTY, ACROSS, DOWN, NULL_WORD

cdef enum:
    WORD_BYTES = 16

@cython.final
cdef class JsonScanner:
    cdef Arena _memory
    cdef uint8_t* _words
    cdef uint8_t* runs
    cdef uint8_t* text
    cdef int _most_runs, at, width, height, run_count, name_start, name_end

    @cython.locals(seen=int)
    cdef bint scan(self, int start) noexcept nogil
    cdef bint _member(self, int key) noexcept nogil
    cdef bint _constraints(self) noexcept nogil
    @cython.locals(key=int, place=int)
    cdef bint _object(self) noexcept nogil
    cdef bint _list(self) noexcept nogil
    cdef bint _value(self, int key) noexcept nogil
    cdef int _number(self) noexcept nogil
    cdef bint _string(self, bint is_name) noexcept nogil
    cdef int _key(self, int first, int last) noexcept nogil
    cdef int _word(self, int first, int last) noexcept nogil
    @cython.locals(letter=int)
    cdef bint _takes_word(self, int word) noexcept nogil
    cdef bint _takes(self, int mark) noexcept nogil
    cdef int _peek(self) noexcept nogil
