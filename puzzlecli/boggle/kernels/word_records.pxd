cimport cython
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    RANK = 0
    POINTS = 1
    X = 2
    Y = 3
    LENGTH = 4
    STEPS = 5
    LETTERS = 6

@cython.final
cdef class WordRecords:
    cdef IntBuffer word, path, records, starts
    cdef IntBuffer _spare
    cdef readonly int64_t points
    cdef readonly int shortest
    cdef int _rate, _table_size
    cdef int* _table
    cdef bint _by_length, _by_points
    cdef Arena _memory

    cdef void clear(self) noexcept nogil
    cdef int keep(self, int x, int y) except -1 nogil
    cdef int _points(self, int length) noexcept nogil
    @cython.locals(width=Py_ssize_t, first=Py_ssize_t, count=Py_ssize_t)
    cdef int sort(self) except -1 nogil
    @cython.locals(left=Py_ssize_t, right=Py_ssize_t, place=Py_ssize_t)
    cdef void _merge(self, Py_ssize_t first, Py_ssize_t middle, Py_ssize_t end) noexcept nogil
    @cython.locals(place=int)
    cdef inline bint _precedes(self, int one, int other) noexcept nogil
    @cython.locals(index=Py_ssize_t, start=Py_ssize_t, path=Py_ssize_t)
    cpdef list words(self)

@cython.locals(pieces=list, places=dict, x=int64_t, y=int64_t)
cpdef str lines_of(list words)
