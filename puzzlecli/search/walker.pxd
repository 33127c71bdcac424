cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    DEAD, OPEN, FOUND, EXHAUSTED, PAUSED, CUT_OFF, DEFERRED, DECLINED

cdef enum:
    TAKE_EVENT, UNDO_EVENT, FOUND_EVENT

cdef class Kernel:
    cdef public int64_t nodes, work, slice_work

    cdef int advance(self, int64_t until) except -1 nogil

cdef class Problem:
    cdef public int max_depth
    cdef public int64_t work

    cdef int start(self) except -1 nogil
    cdef int branch(self, int depth) except -1 nogil
    cdef int take(self, int depth, int choice) except -1 nogil
    cdef int undo(self, int depth) except -1 nogil
    cdef int resume(self) except -1 nogil

@cython.final
cdef class Walker(Kernel):
    cdef readonly Problem problem
    cdef readonly int depth
    cdef public int64_t found, failures, report_from, failure_limit
    cdef Arena _memory
    cdef int* _next
    cdef int* _end
    cdef int _capacity
    cdef bint _started, _unfinished, _taken, _has_listener
    cdef object _listener
    cdef int _notify(self, int event, int state) except -1 nogil
    cdef int _notify_of_node(self, int state) except -1 nogil

    cdef int _walk(self, int64_t until) except -1 nogil
    cdef bint _backtrack(self) except -1 nogil
    cdef int _take_next(self) except -1 nogil
    cdef bint _enter(self, int state) except -1 nogil
    cdef int rewind(self) except -1 nogil
