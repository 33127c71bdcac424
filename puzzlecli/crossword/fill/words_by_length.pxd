cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.words.kernels.table cimport WordTable

cdef enum:
    CHUNK = 8
    USUAL_SCORES = 128

@cython.final
cdef class WordsByLength:
    cdef readonly int letters, longest, count
    cdef readonly list level_counts
    cdef LetterIndex _letter_index
    cdef Arena _memory
    cdef double _mean, _scale
    cdef uint8_t* text
    cdef uint8_t* levels
    cdef int* scores
    cdef int* first
    cdef int* text_start

    @cython.locals(index=Py_ssize_t, length=int)
    cdef _measure(self, WordTable table, uint8_t* wanted, int* spelt)
    @cython.locals(index=Py_ssize_t, length=int, place=int, word=int)
    cdef _copy_words(self, WordTable table, uint8_t* wanted, int* spelt, uint8_t* codes)
    cdef inline int _length(self, WordTable table, Py_ssize_t index, int* spelt) noexcept nogil
    @cython.locals(word=int, total=double, squares=double)
    cdef _set_levels(self)
    @cython.locals(copy=WordsByLength)
    cpdef WordsByLength rescored(self, object curve)
    cpdef int size(self, int length) noexcept nogil
    cpdef int level_of(self, int score) except -1
    cdef inline int _level(self, int score) noexcept nogil
    @cython.locals(length=int, low=int, high=int, middle=int, start=int, place=int)
    cpdef int number_of(self, bytes letters) except -1
    @cython.locals(word=int, best=int)
    cpdef int top_score(self, int length) except? -1

@cython.final
cdef class LetterIndex:
    cdef Arena _memory
    cdef uint64_t* rows
    cdef int64_t* start
    cdef int* blocks
    cdef int* frequencies

    @cython.locals(first=int, word=int, place=int, row=int64_t, letters=int, words=int)
    cdef void _mark_words(self, WordsByLength by_length, int length, uint64_t* block, int64_t* uses) noexcept

cpdef WordTable rescored_table(WordTable table, object curve)
@cython.locals(word=Py_ssize_t)
cdef int _rescore(object curve, int* scores, Py_ssize_t count) except -1
