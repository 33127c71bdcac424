cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport PaddedGrid
from puzzlecli.boggle.kernels.packed_trie cimport CHILD_SHIFT, WORD_BIT, PackedTrie
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel

cdef enum:
    NODE = 0
    USED = 1
    WHERE = 2
    TAG = 3
    PATH = 4
    STARTS_AT_ONCE = 16
    MOST_PATHS = 200000
    MOST_STEPS = 4000000
    STEPS_A_START = 500
    EXTRA_STARTS = 40000

@cython.final
cdef class Prefilter(Kernel):
    cdef PaddedGrid _grid
    cdef Arena _memory
    cdef uint64_t* _trie
    cdef int* _parents
    cdef int64_t* _strides
    cdef uint64_t* _paths
    cdef uint64_t* _arrivals
    cdef IntBuffer _hits
    cdef int _next
    cdef Py_ssize_t _kept

    @cython.locals(slot=Py_ssize_t, child=Py_ssize_t, mask=uint64_t)
    cdef void _copy(self, PackedTrie trie) noexcept
    @cython.locals(count=Py_ssize_t, place=int, last=int64_t)
    cdef bint _sweep(self, int first, int end) except -1 nogil
    @cython.locals(index=Py_ssize_t, kept=Py_ssize_t, arrived=Py_ssize_t, where=uint64_t, slot=uint64_t, spot=uint64_t, tag=uint64_t,
                   opening=uint64_t)
    cdef Py_ssize_t _move(self, Py_ssize_t count) noexcept nogil
    @cython.locals(index=Py_ssize_t, kept=Py_ssize_t, moves=uint64_t, step=int)
    cdef Py_ssize_t _arrive(self, Py_ssize_t count) except -1 nogil
    cdef void _keep_opening(self, uint64_t opening) noexcept nogil
    cdef void _remove_word(self, int slot) noexcept nogil

cdef void _store(uint64_t* paths, Py_ssize_t index, uint64_t node, uint64_t used, uint64_t where, uint64_t tag) noexcept nogil
