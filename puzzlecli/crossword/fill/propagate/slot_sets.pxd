cimport cython
from puzzlecli.crossword.fill.propagate.set_intrinsics cimport list_set, mark_levels, narrow_set
from puzzlecli.crossword.fill.words_by_length cimport CHUNK, LetterIndex, WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class SlotSets:
    cdef WordsByLength _by_length
    cdef LetterIndex _index
    cdef Arena _memory
    cdef int* _lengths
    cdef int64_t* at
    cdef int64_t last_work
    cdef uint64_t* _stack
    cdef int64_t _top, _capacity, _largest
    cdef int64_t* _terms
    cdef uint64_t* _scratch

    @cython.locals(chunk=int, block=int, left=int, place=int)
    cdef int64_t _push_whole(self, int length) noexcept
    @cython.locals(total=int, byte=int)
    cdef int frequency(self, uint64_t letters) noexcept nogil
    @cython.locals(end=int, kept=uint64_t, lost=uint64_t, letters=uint64_t)
    cdef int narrow(self, int slot, uint64_t* masks) except -1 nogil
    cdef int keep_levels(self, int slot, int floor) except -1 nogil
    cdef int _push(self, int slot, uint64_t* masks, uint64_t* table) except -1 nogil
    cdef int _grow(self) except -1
    cdef void list_words(self, int slot, int* words) noexcept nogil
    cdef void drop(self, int slot, int64_t before) noexcept nogil
    cdef void restore(self, int slot, int64_t before) noexcept nogil
