cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Parts:
    cdef readonly int longest_key
    cdef Domains _domains
    cdef Arena _memory
    cdef int* order
    cdef uint8_t* _gathered
    cdef uint64_t* _tallies
    cdef int* _leaf_offsets
    cdef int _hub, _links, _hub_links
    cdef bint _coupled

    cdef inline int _neighbour(self, int place) noexcept nogil
    cdef int skip_decided(self, int first, int end) noexcept nogil
    cdef int gather(self, int first, int end) noexcept nogil
    @cython.locals(links=int)
    cdef int _pull_neighbours(self, int slot, int stop, int end) noexcept nogil
    cdef int _pull(self, int slot, int stop) noexcept nogil
    cdef bint _could_repeat(self, int one, int other) noexcept nogil
    @cython.locals(most=double)
    cdef bint is_star(self, int first, int end) noexcept nogil
    @cython.locals(total=uint64_t, ways=uint64_t, leaves=int)
    cdef uint64_t count_star(self) noexcept nogil
    cdef void _tally_leaf(self, int place, uint64_t* tally) noexcept nogil
    cdef inline bint _allows(self, int slot, int word) noexcept nogil
    @cython.locals(size=int, same_length=bint)
    cdef void write_key(self, int first, int end, uint32_t* key) noexcept nogil
    cdef void _sort(self, int first, int end) noexcept nogil
    @cython.locals(packed=uint32_t, code=uint32_t)
    cdef int _write_letters(self, int slot, uint32_t* key, int size) noexcept nogil
    cdef bint _fits_decided(self, int slot, int word) noexcept nogil
    @cython.locals(least=double, size=double)
    cdef int choose_variable(self, int first, int end) noexcept nogil
    @cython.locals(links=int)
    cdef int _degree(self, int slot) noexcept nogil
