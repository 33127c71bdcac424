cimport cython
from puzzlecli.boggle.tape cimport Tape, tape_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    FETCH_AHEAD = 16

@cython.final
cdef class Repeats:
    cdef readonly Py_ssize_t kept
    cdef Py_ssize_t _most
    cdef uint64_t _slots
    cdef Arena _memory
    cdef uint64_t* _prints

    @cython.locals(tape=Tape, scratch=Arena, count=Py_ssize_t, line=Py_ssize_t)
    cpdef str removed_from(self, str text)
    @cython.locals(slot=uint64_t)
    cdef bint _add(self, uint64_t fingerprint) noexcept nogil

@cython.locals(fingerprint=uint64_t, line=Py_ssize_t, place=Py_ssize_t)
cdef void _take_prints(Tape tape, uint64_t* prints, int* starts) noexcept nogil
