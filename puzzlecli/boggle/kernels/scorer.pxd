cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport PaddedGrid
from puzzlecli.boggle.kernels.packed_trie cimport CHILD_SHIFT, WORD_BIT, PackedTrie
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    MASK_CELLS = 64
    TABLES = 5
    PATH = 3
    MOST_PATHS = 100000
    MOST_DEPTH = 200
    MOST_STEPS = 4000000

@cython.final
cdef class Scorer:
    cdef readonly PackedTrie trie
    cdef readonly int most_cells, words, unused
    cdef readonly int64_t points, nodes
    cdef Arena _memory
    cdef PaddedGrid _grid
    cdef uint64_t* _near
    cdef uint64_t* _below
    cdef uint64_t* _cells_with
    cdef uint64_t* _tables
    cdef uint64_t* _paths
    cdef uint64_t* _arrivals
    cdef uint64_t* _seen
    cdef int* _hits
    cdef int* _found
    cdef uint8_t* _covered
    cdef int _width, _height
    cdef Py_ssize_t _hit_count
    cdef int64_t _last_node

    cdef bint score(self, int* cells, int width, int height, bint count_unused) noexcept nogil
    @cython.locals(index=int)
    cdef void _reset(self) noexcept nogil
    @cython.locals(cell=int, other=int)
    cdef void _find_neighbours(self, int width, int height) noexcept nogil
    @cython.locals(cell=int, face=int, index=int, half=int)
    cdef void _tabulate(self, int* cells, int size) noexcept nogil
    @cython.locals(count=Py_ssize_t, everywhere=uint64_t, last=int64_t)
    cdef bint _sweep(self, int size) noexcept nogil
    @cython.locals(index=Py_ssize_t, kept=Py_ssize_t, slot=uint64_t, rest=uint64_t, cell=uint64_t)
    cdef Py_ssize_t _move(self, Py_ssize_t count) noexcept nogil
    @cython.locals(index=Py_ssize_t, hit_count=Py_ssize_t, onward=uint64_t)
    cdef Py_ssize_t _arrive(self, Py_ssize_t count, Py_ssize_t kept) noexcept nogil
    @cython.locals(index=Py_ssize_t, words=int, points=int64_t, is_new=uint64_t)
    cdef void _tally(self) noexcept nogil
    @cython.locals(place=int)
    cdef bint _walk_all(self, int* cells, int width, int height) noexcept nogil
    @cython.locals(step=int, spelt=bint)
    cdef bint _walk(self, uint64_t parent, int place, int depth) noexcept nogil

cdef uint64_t _cells_for(uint64_t* tables, uint64_t node) noexcept nogil
cdef void _store(uint64_t* paths, Py_ssize_t index, uint64_t first, uint64_t second, uint64_t third) noexcept nogil
