cimport cython
from puzzlecli.boggle.tape cimport Tape, tape_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Repeats:
    cdef readonly Py_ssize_t kept
    cdef Py_ssize_t _most
    cdef uint64_t _slots
    cdef Arena _memory
    cdef uint64_t* _prints

    @cython.locals(tape=Tape)
    cpdef str removed_from(self, str text)
    @cython.locals(fingerprint=uint64_t, kept=Py_ssize_t, end=Py_ssize_t, place=Py_ssize_t, letter=int)
    cdef void _filter(self, Tape tape) noexcept nogil
    @cython.locals(slot=uint64_t)
    cdef bint _add(self, uint64_t fingerprint) noexcept nogil
