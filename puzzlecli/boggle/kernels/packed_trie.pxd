cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport Faces
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.words.kernels.table cimport WordTable

cdef enum:
    WORD_BIT = 40
    CHILD_SHIFT = 41

@cython.final
cdef class PackedTrie:
    cdef readonly Faces faces
    cdef readonly Py_ssize_t word_count, size
    cdef readonly int64_t total_points
    cdef uint64_t* nodes
    cdef uint64_t* values
    cdef Arena _memory
    cdef uint64_t* _masks
    cdef int* _firsts
    cdef int* _words
    cdef int* _tile_letters
    cdef int _size

    @cython.locals(node=int, depth=int, level_end=int, index=int, end=int, letter=int, previous=int, ends=cython.p_int)
    cdef int _grow_letters(self, WordTable table, Arena scratch) except -1
    @cython.locals(index=int)
    cdef inline int _follow(self, int node, int face) noexcept
    @cython.locals(node=int, face=int, total=int64_t, mask=uint64_t, target=int, slot=int64_t)
    cdef int _pack(self, WordTable table, int* points, Arena scratch) except -1
