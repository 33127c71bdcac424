cimport cython
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Faces:
    cdef readonly tuple tiles
    cdef readonly int count, singles, hole, wildcard
    cdef int* letters
    cdef int* starts
    cdef Arena _memory

@cython.final
cdef class PaddedGrid:
    cdef readonly Faces faces
    cdef readonly int capacity, size, stride
    cdef readonly int64_t letter_count
    cdef readonly int wildcards
    cdef readonly bint is_filtered
    cdef int* cells
    cdef uint8_t* skipped
    cdef int* offsets
    cdef int* step_names
    cdef int* _moves
    cdef Arena _memory

    @cython.locals(x=int, y=int, place=int, face=int, step=int)
    cdef void lay(self, int* cells, int width, int height) noexcept nogil

@cython.locals(grid=PaddedGrid, cells=IntBuffer, faces=Faces, index=Py_ssize_t)
cpdef PaddedGrid grid_of(object board, str alphabet)
