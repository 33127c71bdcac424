cimport cython
from puzzlecli.boggle.kernels.scorer cimport Scorer
from puzzlecli.boggle.optimize.proof.term_intrinsics cimport *
from puzzlecli.boggle.optimize.proof.terms cimport TermList
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, PAUSED, Problem

cdef enum:
    DIGITS = 32
    UNREACHED = -0x100000

@cython.final
cdef class BoardSearch(Problem):
    cdef public int64_t need
    cdef Arena _memory
    cdef Scorer _scorer
    cdef TermList _stack, _one, _other, _kept_one, _kept_other
    cdef object _first_cells, _making
    cdef int _width, _height, _tiles, _built
    cdef int* _cell_at
    cdef int* _cells
    cdef int* _face_of
    cdef int* _capped
    cdef int* _low
    cdef int* _high
    cdef int* _digit
    cdef int* _built_for
    cdef int* _bounds
    cdef int* _part_bounds
    cdef int64_t* _starts

    cdef int64_t _make_some(self) except -1
    @cython.locals(ones=int64_t, others=int64_t, following=int)
    cdef int _descend(self, int depth) except -1 nogil
    cdef inline int _unmerged_bound(self, int depth, int following) noexcept nogil
    @cython.locals(digit=int, following=int, most=int, base=uint64_t)
    cdef int _merge(
        self, int depth, uint64_t* one, int64_t ones, uint64_t* other, int64_t others, uint64_t offset
    ) except -1 nogil
    cdef uint64_t* _part(
        self, uint64_t* terms, int64_t size, uint64_t base, int shift, uint64_t room, TermList spare
    ) except NULL nogil
    @cython.locals(room=uint64_t, later=int)
    cdef uint64_t _room(self, int depth) noexcept nogil
    @cython.locals(cap=int, earlier=int)
    cdef int _cap(self, int depth, int first, int end) noexcept nogil
    cdef inline int _shift(self, int depth) noexcept nogil
    @cython.locals(depth=int)
    cdef int64_t _points(self) except -1 nogil

@cython.locals(first=int64_t, half=int64_t)
cdef int64_t _first_from(uint64_t* terms, int64_t size, uint64_t least) noexcept nogil
