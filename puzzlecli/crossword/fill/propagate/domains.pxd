cimport cython
from puzzlecli.crossword.fill.duplicates cimport Duplicates
from puzzlecli.crossword.fill.propagate.scan_intrinsics cimport filter_words, letters_used
from puzzlecli.crossword.fill.propagate.slot_sets cimport SlotSets
from puzzlecli.crossword.fill.words_by_length cimport WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    MASK, SIZE, PLACEMENT, RECORD
    QUEUED = 1
    STALE = 2
    MOST_WORDS_CHECKED = 48
    FEW_WORDS = 3
    WHOLE = 65536

@cython.final
cdef class Domains:
    cdef readonly int variables, slots, letters, longest, most_words
    cdef readonly WordsByLength by_length
    cdef readonly Duplicates duplicates
    cdef Arena _memory
    cdef int* first
    cdef int* variable
    cdef int* mate
    cdef int* slot_of
    cdef int* place_of
    cdef uint64_t* masks
    cdef int* sizes
    cdef int* shares
    cdef double* weights
    cdef double* _narrowed
    cdef int* rejects
    cdef int64_t work
    cdef SlotSets _sets
    cdef int _most_listed, _most_eager, _due_share
    cdef uint8_t* _unlisted
    cdef int* _lists
    cdef int* _list_start
    cdef uint64_t* _scratch
    cdef int* _queue
    cdef uint8_t* _flags
    cdef int _queued
    cdef uint64_t* _trail
    cdef Py_ssize_t mark, _trail_capacity, _root
    cdef bint _prepared, _possible

    cdef inline int length(self, int slot) noexcept nogil
    cdef inline int* words(self, int slot) noexcept nogil
    cdef inline bint has_set(self, int slot) noexcept nogil
    cdef inline double estimate(self, int slot) noexcept nogil
    cdef inline uint8_t* text(self, int slot) noexcept nogil
    cdef inline int first_number(self, int slot) noexcept nogil
    cdef inline int crossing(self, int place) noexcept nogil
    cdef bint reset(self) except -1 nogil
    cdef bint restrict(self, int variable, uint64_t allowed) except -1 nogil
    cdef int keep_first(self, int slot, int kept) except -1 nogil
    @cython.locals(kept=int)
    cdef int keep_levels(self, int slot, int floor) except -1 nogil
    cdef int keep_if_spelt(self, int slot) except -1 nogil
    @cython.locals(stale=bint)
    cdef bint propagate(self) except -1 nogil
    @cython.locals(index=int)
    cdef void rewind(self, Py_ssize_t mark) noexcept nogil
    cdef inline int _save(self, int kind, int index, uint64_t old) except -1 nogil
    cdef inline int _resize(self, int slot, int size, int share) except -1 nogil
    cdef int _grow_trail(self) except -1
    cdef inline void _enqueue(self, int slot, int flags) noexcept nogil
    @cython.locals(share=int)
    cdef inline int _note_loss(self, int slot, uint64_t before, uint64_t after) except -1 nogil
    @cython.locals(smallest=int64_t, size=int64_t)
    cdef inline int _pop_smallest(self) noexcept nogil
    @cython.locals(unplaced=bint)
    cdef bint _revise(self, int slot, bint stale) except -1 nogil
    cdef int _use_list(self, int slot, int64_t record) except -1 nogil
    cdef inline int _most_checked(self) noexcept nogil
    @cython.locals(kept=int)
    cdef int _drop_duplicates(self, int slot, int size) noexcept nogil
    cdef inline int _narrow_cells(self, int slot) except -1 nogil
    @cython.locals(is_checked=bint)
    cdef int _place(self, int slot) except -1 nogil
    cdef inline bint _admits(self, int slot, uint8_t* letters, int length) noexcept nogil
