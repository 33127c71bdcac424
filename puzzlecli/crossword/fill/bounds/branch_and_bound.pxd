cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.filler cimport Filler
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, PAUSED

cdef enum:
    SCALE = 4096
    TRAIL_CAPACITY = 3000000
    WORK_BETWEEN_PAUSES = 500000

cdef int64_t LOWEST

@cython.final
cdef class BranchAndBound(Filler):
    cdef public int64_t need, least_score
    cdef public int root_sweeps, node_sweeps
    cdef int64_t* _points
    cdef int64_t _per_score
    cdef int* _preferred
    cdef uint8_t* _spared
    cdef int64_t* _messages
    cdef int64_t* _tops
    cdef int64_t* _others
    cdef int64_t* _bests
    cdef int64_t* _bound_at
    cdef int64_t _total
    cdef uint8_t* _final
    cdef int64_t* _trail
    cdef int64_t* _trail_at
    cdef int64_t* _saved_in
    cdef int64_t _trail_size, _node
    cdef int _updates_left, _next_slot

    cdef _send_top_score(self, int slot)
    @cython.locals(kept=int)
    cdef int _drop_low_scores(self, int slot) except -1 nogil
    cdef bint _is_preferred(self, int slot, int word) noexcept nogil
    cdef void _rewind_messages(self, int64_t size) noexcept nogil
    cdef bint _save_messages(self, int slot) noexcept nogil
    cdef inline int64_t _belief(self, int variable, int letter) noexcept nogil
    @cython.locals(top=int64_t)
    cdef void _refresh_top(self, int variable) noexcept nogil
    cdef int _conclude(self) except -1 nogil
    @cython.locals(score=int64_t)
    cdef int64_t _exact_total(self) noexcept nogil
    cdef bint _update(self, int slot) except -1 nogil
    @cython.locals(own=int64_t, is_open=bint)
    cdef int64_t _gather_others(self, int slot) noexcept nogil
    @cython.locals(kept=int, value=int64_t)
    cdef int _scan(self, int slot, int64_t least) noexcept nogil
    @cython.locals(shares=int, lone=int, takes=bint, share=int64_t)
    cdef void _spread(self, int slot) noexcept nogil
    cdef inline bint _is_shared(self, int place) noexcept nogil

cdef int64_t _divide_up(int64_t value, int64_t parts) noexcept nogil

cdef enum:
    MOST_WORDS_SCANNED = 256
    MOST_WORDS_PRUNED = 64

cdef class TopScoreSearch(Filler):
    cdef public int64_t need
    cdef int* _tops
    cdef int* _length_tops

    @cython.locals(slack=int64_t, slot=int, mark=Py_ssize_t)
    cdef int _evaluate(self, int depth) except -1 nogil
    @cython.locals(top=int, index=int)
    cdef int _top(self, int slot) noexcept nogil
    @cython.locals(kept=int, index=int)
    cdef int _keep_from(self, int slot, int64_t least) except -1 nogil
