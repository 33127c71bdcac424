cimport cython
from libc.math cimport sqrt
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.filler cimport Filler
from puzzlecli.crossword.fill.propagate.letter_shares cimport LetterShares
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD

cdef class CrossingSearch(Filler):
    cdef LetterShares _shares
    cdef double* _penalties
    cdef int _most_compared, _compared
    cdef int* _shortlist
    cdef double* _costs
    cdef double* _overlaps
    cdef uint8_t* _letters_at
    cdef double* _done_at

    @cython.locals(variable=int)
    cdef _set_penalties(self, list densities)
    @cython.locals(count=int, hole=int, letter=int, total=double)
    cdef int branch(self, int depth) except -1 nogil
    cdef int take(self, int depth, int choice) except -1 nogil
    @cython.locals(best=int, least=double, cost=double)
    cdef int _choose_variable(self) noexcept nogil
    @cython.locals(cost=double, hole=int)
    cdef void _make_shortlist(self) noexcept nogil
    @cython.locals(total=double, letter=int)
    cdef double _overlap(self, int variable) noexcept nogil

@cython.locals(place=int, slot=int, memory=Arena)
cpdef list slot_densities(Domains domains, LetterShares shares)
@cython.locals(agreement=double, ones=double, others=double, letter=int)
cdef double _agreement(double* one, double* other, int letters) noexcept
@cython.locals(place=int, one=int, other=int, mate=int, moved=double)
cdef void _even_out(Domains domains, double* parts, double* loads, double* freedoms) noexcept
