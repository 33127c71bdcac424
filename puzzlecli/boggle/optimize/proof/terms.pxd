cimport cython
from puzzlecli.boggle.optimize.proof.term_intrinsics cimport *
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel

cdef enum:
    CELLS = 12
    PLACES = 13
    BUCKETS = 1024

cdef uint64_t EVEN_DIGITS

@cython.final
cdef class TermList:
    cdef Arena _memory
    cdef uint64_t* terms
    cdef readonly int64_t size
    cdef int64_t _capacity

    cdef int reserve(self, int64_t size) except -1 nogil
    cdef int _grow(self, int64_t capacity) except -1
    @cython.locals(other=TermList)
    cpdef TermList copy(self)
    cpdef merge(self, TermList one, TermList other, int cells)
    @cython.locals(kept=int64_t, index=int64_t, term=uint64_t)
    cdef uint64_t* keep_under(self, uint64_t* source, int64_t size, uint64_t room) except NULL nogil

@cython.final
cdef class WordPaths:
    cdef Arena _memory
    cdef readonly int cells, words, paths, pairs
    cdef int _capped
    cdef bint _has_room
    cdef int* digits
    cdef int* word_start
    cdef int* word_digits
    cdef int* points
    cdef int* pair_shifts
    cdef int* group_start
    cdef int* capped_steps
    cdef int* _neighbours
    cdef int* _path
    cdef uint8_t* shifts

    cdef int shift(self, int depth) noexcept nogil
    @cython.locals(depth=int)
    cdef void _walk(self, int steps, int length, int free) noexcept nogil
    @cython.locals(group=int, step=int, path=int)
    cdef void _note_path(self, int length) noexcept nogil

@cython.final
cdef class TermMaker(Kernel):
    cdef WordPaths _paths
    cdef readonly TermList made, spare
    cdef Arena _memory
    cdef int* _table
    cdef int* _chosen
    cdef int64_t* _counts
    cdef int64_t _most, _table_size
    cdef int _first, _second, _wanted, _word, _sorted_cells

    cpdef int begin(self, int first, int second) except -1
    @cython.locals(places=int, step=int)
    cdef inline int _places(self, int word, int digit) noexcept nogil
    @cython.locals(count=int, too_high=int, firsts=int, seconds=int, step=int, path=int, group=int)
    cdef int _choose_paths(self, int word) noexcept nogil
    @cython.locals(term=uint64_t, points=uint64_t, size=int64_t, index=int, step=int)
    cdef int _add_terms(self, int word) except -1 nogil
    cdef int _refuse(self) except -1
    @cython.locals(is_in_order=bint, pair=int, cap=uint64_t)
    cdef inline bint _is_in_order(self, uint64_t term) noexcept nogil
    @cython.locals(buckets=int64_t, bucket=int64_t, kept=int64_t, index=int64_t, term=uint64_t)
    cdef int64_t _drop_repeats(self, int64_t first, int64_t end) noexcept nogil
    @cython.locals(total=int64_t, index=int64_t, term=uint64_t)
    cdef int _sort_by(self, int shift) except -1 nogil
    @cython.locals(size=int64_t, index=int64_t, previous=uint64_t, term=uint64_t, is_new=bint)
    cdef void _add_up(self) noexcept nogil
