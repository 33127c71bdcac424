cimport cython
from puzzlecli.crossword.fill.entry_roots cimport EntryRoots
from puzzlecli.crossword.fill.words_by_length cimport WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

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
