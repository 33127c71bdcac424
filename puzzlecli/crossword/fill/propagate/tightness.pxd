cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.letter_shares cimport LetterShares
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.locals(place=int, slot=int, memory=Arena)
cpdef list slot_densities(Domains domains, LetterShares shares)
@cython.locals(agreement=double, ones=double, others=double, letter=int)
cdef double _agreement(double* one, double* other, int letters) noexcept
@cython.locals(place=int, one=int, other=int, mate=int, moved=double)
cdef void _even_out(Domains domains, double* parts, double* loads, double* freedoms) noexcept
