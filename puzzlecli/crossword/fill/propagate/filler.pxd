cimport cython
from libc.math cimport sqrt
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem

cdef class Support:
    cdef Domains _domains

    cdef void weigh(self, int place, double* level_weights, double* support) noexcept nogil

cdef class Filler(Problem):
    cdef readonly Domains domains
    cdef public Support support
    cdef public double noise
    cdef public bint long_tailed
    cdef Arena _memory
    cdef uint64_t* _assumed
    cdef int* _floors
    cdef int* _hints
    cdef int* _saved
    cdef double* _level_weights
    cdef double* _support
    cdef int* _variable_at
    cdef int* _letter_at
    cdef int64_t* _mark_at
    cdef int* _choice_at
    cdef int _chosen
    cdef uint64_t _random

    cdef bint _is_finished(self, int slot) noexcept nogil
    cdef int start(self) except -1 nogil
    cdef int branch(self, int depth) except -1 nogil
    cdef int take(self, int depth, int choice) except -1 nogil
    cdef int undo(self, int depth) except -1 nogil
    cdef bint _apply_assumptions(self) except -1 nogil
    cdef int _evaluate(self, int depth) except -1 nogil
    cdef int _collect_work(self, int state) noexcept nogil
    @cython.locals(least=double, size=double, weight=double)
    cdef int _choose_variable(self) noexcept nogil
    @cython.locals(best=int)
    cdef int _choose_letter(self, int variable) noexcept nogil
    cdef double _random_factor(self) noexcept nogil
