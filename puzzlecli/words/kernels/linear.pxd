cimport cython

@cython.locals(word=str, match=int, size=Py_ssize_t)
cpdef int search_linearly(list words, str text) except -1

@cython.locals(word=str, size=Py_ssize_t)
cpdef list fitting(list words, str pattern)

@cython.locals(place=Py_ssize_t)
cdef bint _fits(str word, str pattern) except -1
