cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class IntBuffer:
    cdef int* items
    cdef readonly Py_ssize_t size
    cdef Py_ssize_t _capacity
    cdef Arena _memory

    cdef int reserve(self, Py_ssize_t more) except -1 nogil
    cdef int _grow(self, Py_ssize_t capacity) except -1
    cdef int put(self, int item) except -1 nogil
    cdef int put_all(self, int* items, Py_ssize_t count) except -1 nogil
    cdef int put_buffer(self, IntBuffer other) except -1 nogil
    cdef str text(self, Py_ssize_t start, Py_ssize_t end)
    cpdef str take_text(self)

cpdef IntBuffer buffer_of(str text)
