cimport cython
from puzzlecli.boggle.kernels.frontier cimport Frontier
from puzzlecli.boggle.kernels.word_records cimport WordRecords
from puzzlecli.boggle.kernels.padded_grid cimport Faces, PaddedGrid
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, EXHAUSTED, FOUND, OPEN, PAUSED, Kernel, Problem, Walker

cdef enum:
    KINDS = 64
    POLL_WORK = 200000

@cython.final
cdef class SingleWordSearch(Problem):
    cdef PaddedGrid _grid
    cdef Faces _faces
    cdef WordRecords _found
    cdef Frontier _frontier
    cdef object _budget
    cdef Arena _memory
    cdef uint64_t* _layers
    cdef uint64_t* _showing
    cdef uint64_t* _wild
    cdef uint64_t* _free
    cdef uint64_t* _reached
    cdef int* _word
    cdef int* _places
    cdef int* _spelt
    cdef int* _steps
    cdef int* _moves
    cdef int* _met
    cdef int* _totals
    cdef int64_t _next_poll
    cdef int _length, _blocks, _most_layers, _sharing, _next_start
    cdef bint _is_small, _has_backtracked

    @cython.locals(place=int, index=int)
    cdef void _sort_places(self) noexcept
    @cython.locals(index=int)
    cdef inline void _add_letters(self, int place, int* counts) noexcept nogil
    cdef void set_word(self, int* letters, int length) noexcept nogil
    @cython.locals(position=int, places=uint64_t)
    cdef inline bint _lay_small(self) noexcept nogil
    cdef inline uint64_t _beside(self, uint64_t places) noexcept nogil
    @cython.locals(position=int, wildcards=int, left=uint64_t)
    cdef inline bint _has_small_letters(self, int first, uint64_t reached) noexcept nogil
    cdef inline uint64_t* _shown(self, int position) noexcept nogil
    cdef inline uint64_t* _layer(self, int position) noexcept nogil
    @cython.locals(place=int)
    cdef int _take_start(self) noexcept nogil
    @cython.locals(index=int)
    cdef int _spells(self, int place, int position) noexcept nogil
    cdef inline bint _step(self, int position, uint64_t* allowed, uint64_t* free) except -1 nogil
    @cython.locals(position=int)
    cdef bint _has_letters(self, int first, int wildcards) noexcept nogil
    @cython.locals(position=int, low=int, high=int, block=int, can_finish=bint, places=uint64_t, reached=uint64_t)
    cdef bint _can_finish(self, int place, int first) except -1 nogil
    @cython.locals(position=int, block=int, count=int, wildcards=int, left=uint64_t)
    cdef int _count_reached(self, int first, int low, int high) noexcept nogil
    @cython.locals(level=int)
    cdef int _keep(self, int depth) except -1 nogil

@cython.final
cdef class WordByWord(Kernel):
    cdef readonly SingleWordSearch search
    cdef readonly Walker walker
    cdef IntBuffer _text
    cdef Py_ssize_t _start
