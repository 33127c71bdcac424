cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.words.kernels.table cimport WordTable

cdef enum:
    LINE_FEED = 10
    FEW_KEYS = 64

@cython.final
cdef class ListScanner:
    cdef readonly WordTable table
    cdef readonly Py_ssize_t position
    cdef bytes _data
    cdef uint8_t* _bytes
    cdef Py_ssize_t _end
    cdef int _unscored, _most_letters

    @cython.locals(start=Py_ssize_t)
    cpdef bytes next_irregular_line(self)
    @cython.locals(size=Py_ssize_t, byte=int)
    cdef bint _take_plain_line(self) noexcept
    @cython.locals(score=int, first=Py_ssize_t)
    cdef bint _take_score(self, Py_ssize_t size, Py_ssize_t place) noexcept
    cdef Py_ssize_t _line_end(self, Py_ssize_t place) noexcept

@cython.locals(index=Py_ssize_t, first=Py_ssize_t, end=Py_ssize_t, top=Py_ssize_t, count=Py_ssize_t, tied=int)
cpdef WordTable sorted_table(WordTable table)
@cython.locals(index=Py_ssize_t, place=Py_ssize_t)
cdef bint _is_sorted(WordTable table) noexcept
@cython.locals(key=uint64_t, place=int)
cdef uint64_t _key(WordTable table, Py_ssize_t index, int start) noexcept
cdef int _index(uint64_t key) noexcept
@cython.locals(index=Py_ssize_t)
cdef WordTable _gathered(WordTable table, uint64_t* keys)
@cython.locals(place=Py_ssize_t, key=uint64_t)
cdef void _sort_by_insertion(uint64_t* keys, Py_ssize_t count) noexcept
@cython.locals(index=Py_ssize_t, shift=int, byte=int)
cdef void _sort_by_radix(uint64_t* keys, uint64_t* spare, Py_ssize_t count, int* places) noexcept
cdef void _fetch_ahead(WordTable table, uint64_t* keys, Py_ssize_t place) noexcept
