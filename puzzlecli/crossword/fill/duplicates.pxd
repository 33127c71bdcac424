cimport cython
from puzzlecli.crossword.fill.memo cimport Memo
from puzzlecli.crossword.fill.words_by_length cimport WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    ROW = 64
    CACHE_BYTES = 4000000

@cython.final
cdef class EntryRoots:
    cdef str _alphabet
    cdef object _roots_of
    cdef dict _numbers
    cdef Arena _memory
    cdef Memo _memo
    cdef uint32_t* _rows
    cdef uint64_t* _filters

    cdef void spell(self, int offset, int letter) noexcept nogil
    @cython.locals(index=uint32_t)
    cdef bint assign(self, int slot, int length) except -1 nogil
    @cython.locals(offset=int)
    cdef int _look_up(self, int slot, int length) except -1
    @cython.locals(index=uint32_t, other_index=uint32_t)
    cdef bint are_dupes(self, int one, int other) noexcept nogil
    cdef inline uint32_t* _row(self, int slot) noexcept nogil

cdef enum:
    BUCKETS = 4096

@cython.final
cdef class Duplicates:
    cdef readonly bint active, only_repeats, checks_roots
    cdef WordsByLength _by_length
    cdef EntryRoots _roots
    cdef Arena _memory
    cdef int _slots
    cdef int* placed
    cdef int* _lengths
    cdef bint _distinct
    cdef uint8_t* _taken
    cdef int _run, _run_count
    cdef int* _bucket_top
    cdef int* _run_text
    cdef int* _run_below
    cdef int _most_reused
    cdef int* _reused
    cdef int* _last_use
    cdef int* _use_fill
    cdef int* _use_before

    cdef bint allows(self, int slot, int word) noexcept nogil
    cdef bint is_dupe(self, int slot, int word) except -1 nogil
    cdef void place(self, int slot, int word) noexcept nogil
    cdef void remove(self, int slot) noexcept nogil
    cdef void _tally(self, int number, int change) noexcept nogil
    cdef int _text_of(self, int slot, int word) noexcept nogil
    @cython.locals(code=uint64_t)
    cdef int _bucket(self, int start) noexcept nogil
    cdef bint _run_is_used(self, int start) noexcept nogil

cdef class FinishedEntries:
    cdef EntryRoots _roots
    cdef Arena _memory
    cdef int* last_variable
    cdef int* _first
    cdef int* _variable
    cdef int* _code_points
    cdef int* _text
    cdef int _slots, _run
    cdef bint _distinct

    cdef int close(self, int slot, int* letters) except -2 nogil
    @cython.final
    @cython.locals(alike=bint)
    cdef bint _clash(self, int one, int other) noexcept nogil
    @cython.final
    cdef bint _same(self, int one, int other, int count) noexcept nogil
