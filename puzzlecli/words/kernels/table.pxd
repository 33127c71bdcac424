cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class WordTable:
    cdef readonly Py_ssize_t count, longest
    cdef public bint is_ascii
    cdef Arena _memory
    cdef uint8_t* text
    cdef int* starts
    cdef int* scores
    cdef Py_ssize_t _most_words, _most_bytes

    cdef uint8_t* vacancy(self) noexcept nogil
    cdef void close_word(self, Py_ssize_t size, int score) noexcept nogil
    cdef void copy_word(self, WordTable source, Py_ssize_t index) noexcept nogil
    cdef int size(self, Py_ssize_t index) noexcept nogil
    @cython.locals(place=Py_ssize_t, length=int, letter=int)
    cdef int spell(self, Py_ssize_t index, int* letters) noexcept nogil
    cpdef append(self, bytes word, int score)
    @cython.locals(index=Py_ssize_t)
    cpdef extend(self, WordTable other)
    cpdef bytes spelling(self, Py_ssize_t index)
    cpdef int score(self, Py_ssize_t index) except? -1
    cdef int _require(self, Py_ssize_t index) except -1
    @cython.locals(index=Py_ssize_t)
    cpdef list all_scores(self)
    @cython.locals(index=Py_ssize_t, place=Py_ssize_t, letter=int, highest=int)
    cpdef str alphabet(self)
    @cython.locals(index=Py_ssize_t, length=int, highest=int, most=Py_ssize_t, wanted=Py_ssize_t)
    cpdef WordTable select(self, object lengths, int min_score, str letters, bint coded)
    @cython.locals(place=int)
    cdef inline bint _has_codes(self, Py_ssize_t index, int* codes) noexcept
    @cython.locals(place=int)
    cdef bint _code(self, int* spelt, int length, int* codes, int highest, WordTable chosen) noexcept
    @cython.locals(index=Py_ssize_t)
    cpdef WordTable without(self, object indexes)
