cimport cython
from libc.math cimport exp, log
from puzzlecli.crossword.fill.words_by_length cimport WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    LENGTH, SIZE, WORDS, LOG_WEIGHT, BEST, BEST_SHARE, REST, HEADER

cdef enum:
    LOW_LETTERS, HIGH_LETTERS, EDGES, POSITION
    WHOLE = 0x40000000
    NAT = 1024
    MOST_EXPONENT = 200
    ITEMS_PER_BUCKET = 16

@cython.final
cdef class WordSets:
    cdef readonly WordsByLength by_length
    cdef readonly bint is_full
    cdef readonly double sharpness
    cdef int64_t work, _capacity, _used
    cdef uint64_t _buckets
    cdef Arena _memory
    cdef uint32_t* _pool
    cdef int* _table
    cdef double* _weights
    cdef double* _sums
    cdef uint32_t* _chosen
    cdef int* _whole

    @cython.locals(length=int, first=int, size=int, top=int, word=int, below=double)
    cpdef reset(self, double sharpness)
    cdef inline int whole(self, int length) noexcept nogil
    cdef inline int field(self, int words, int name) noexcept nogil
    cdef inline int best_score(self, int words) noexcept nogil
    cdef inline uint64_t letters(self, int words, int position) noexcept nogil
    cdef inline uint32_t* edges(self, int words, int position) noexcept nogil
    @cython.locals(kept=int)
    cdef int with_letter(self, int words, int position, int letter) noexcept nogil
    @cython.locals(kept=int)
    cdef int without_best(self, int words) noexcept nogil
    @cython.locals(code=uint64_t, bucket=uint64_t)
    cdef int _intern(self, int length, int size) noexcept nogil
    cdef int64_t _most_items(self, int64_t length, int64_t size) noexcept nogil
    cdef bint _is_chosen(self, int words, int length, int size) noexcept nogil
    @cython.locals(total=double)
    cdef int _add(self, int length, int size) noexcept nogil
    @cython.locals(left=uint64_t, is_alone=bint)
    cdef void _add_position(self, int words, int length, int size, int position, double scale) noexcept nogil
