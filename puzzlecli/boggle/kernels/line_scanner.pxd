cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport Faces
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    LINE_FEED = 10
    IRREGULAR = -1

@cython.final
cdef class LineScanner:
    cdef readonly Faces faces
    cdef readonly int number, width, height
    cdef IntBuffer text
    cdef Py_ssize_t start, end
    cdef int* cells
    cdef int* _face_of
    cdef int _highest, _most_cells
    cdef bint _squares
    cdef Arena _memory

    cdef bint advance(self) noexcept nogil
    @cython.locals(size=int, width=int, rows=int, face=int, place=Py_ssize_t)
    cdef bint parse(self) noexcept nogil
    cdef bint _set_size(self, int size, int width, int rows) noexcept nogil
    @cython.locals(face=int, index=int)
    cdef int _long_face(self, Py_ssize_t place) noexcept nogil
