cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    FIRST_REACH = 64

@cython.final
cdef class Balance:
    cdef Marks _marks
    cdef RunGraph _graph
    cdef Arena _memory
    cdef int* flow
    cdef int* region
    cdef int* _excess
    cdef int* _unsettled
    cdef int* _is_unsettled
    cdef int* _came_by
    cdef int64_t* _visit
    cdef int region_size, _unsettled_count
    cdef int64_t work, _searches

    cdef void reset(self) noexcept nogil
    @cython.locals(reach=int)
    cdef bint holds(self, int since) noexcept nogil
    @cython.locals(index=int)
    cdef bint _settle_within(self, int reach) noexcept nogil
    cdef void follow(self, Marks solution) noexcept nogil
    cdef void _raise(self, int cell, int amount) noexcept nogil
    cdef void _add_excess(self, int run, int amount) noexcept nogil
    cdef int _room(self, int cell, bint rising) noexcept nogil
    @cython.locals(surplus=bint)
    cdef bint _push_excess(self, int source, int reach) noexcept nogil
    cdef int _demand(self, int run, bint surplus) noexcept nogil
    cdef void _augment(self, int source, int sink, bint surplus) noexcept nogil
