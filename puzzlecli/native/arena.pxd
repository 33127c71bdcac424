cimport cython
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Arena:
    cdef list _blocks

    cdef object _zeroed(self, Py_ssize_t size)
    cdef object keep(self, object owner)
    cdef uint8_t* bytes(self, Py_ssize_t count) except NULL
    cdef int* ints(self, Py_ssize_t count) except NULL
    cdef uint32_t* uints(self, Py_ssize_t count) except NULL
    cdef int64_t* longs(self, Py_ssize_t count) except NULL
    cdef uint64_t* masks(self, Py_ssize_t count) except NULL
    cdef double* doubles(self, Py_ssize_t count) except NULL
    cdef int* ints_of(self, object values) except NULL
    cdef uint64_t* masks_of(self, object values) except NULL
