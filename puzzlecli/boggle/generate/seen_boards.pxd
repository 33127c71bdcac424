cimport cython
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    FETCH_AHEAD = 16

@cython.final
cdef class SeenBoards:
    cdef readonly Py_ssize_t kept
    cdef Py_ssize_t _most
    cdef uint64_t _slots
    cdef Arena _memory
    cdef uint64_t* _fingerprints

    @cython.locals(buffer=IntBuffer, scratch=Arena, count=Py_ssize_t, line=Py_ssize_t)
    cpdef str new_lines(self, str text)
    @cython.locals(slot=uint64_t)
    cdef bint _add(self, uint64_t fingerprint) noexcept nogil

@cython.locals(fingerprint=uint64_t, line=Py_ssize_t, place=Py_ssize_t)
cdef void _fingerprint_lines(IntBuffer buffer, uint64_t* fingerprints, int* starts) noexcept nogil
