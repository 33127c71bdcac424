cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.filters cimport ALL_DIGITS, ARRANGEMENT, RunFilter
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Marks:
    cdef readonly RunGraph graph
    cdef readonly int changes, undecided, failed_run, effort
    cdef readonly int64_t work
    cdef RunFilter _filter
    cdef Arena _memory
    cdef int* masks
    cdef int* trail
    cdef int* _queue
    cdef int* _is_queued
    cdef int* _open_cells
    cdef uint8_t* _text
    cdef int _queue_size, _head, _tail

    cdef void reset(self) noexcept nogil
    cdef void resume_from(self, int* masks) noexcept nogil
    cdef void reopen(self, int run) noexcept nogil
    cdef void commit(self) noexcept nogil
    cdef void widen(self, int cell, int mask) noexcept nogil
    cdef void enqueue_all(self) noexcept nogil
    cdef void _enqueue(self, int run) noexcept nogil
    cdef int _next_run(self) noexcept nogil
    cdef void _clear_queue(self) noexcept nogil
    cdef void narrow(self, int cell, int mask) noexcept nogil
    cdef void undo_to(self, int changes) noexcept nogil
    cdef bint propagate(self, int rule) noexcept nogil
    @cython.locals(rule=int)
    cpdef int finishing_rule(self) noexcept nogil
    cdef bint _revise(self, int run, int rule) noexcept nogil
    @cython.locals(count=int, placed=int, added=int, repeated=int, digit=int)
    cdef int _load_filter(self, int run) noexcept nogil
    cdef int write_grid(self, uint8_t* text) noexcept nogil
    cpdef bint restrict(self, int cell, int mask) except -1
    cpdef bint settle(self, int rule) except -1
    cpdef list preview(self, int run, int rule)
    @cython.locals(holds=bint)
    cpdef int changes_to_refute(self, int cell, int digit) except -1
    cpdef go_back_to(self, int changes)
