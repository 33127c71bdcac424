cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport Faces
from puzzlecli.boggle.kernels.packed_trie cimport PackedTrie
from puzzlecli.boggle.kernels.scorer cimport Scorer
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel

cdef enum:
    SMOOTHING = 10
    SWAPS_IN_100 = 40
    DRAWS = 1073741824

@cython.final
cdef class BoardAnnealer(Kernel):
    cdef Faces _faces
    cdef Scorer _scorer
    cdef bint _is_scored, _use_all
    cdef int _width, _height, _free_count, _pool_size
    cdef int64_t _least_words, _most_words, _least_points, _most_points
    cdef Arena _memory, _setup_memory
    cdef int* _cells
    cdef int* _best
    cdef int* _free
    cdef int* _sides
    cdef int* _first_side
    cdef int* _pool
    cdef int* _die
    cdef int* _shown
    cdef uint64_t _random, _seed, _last_seed
    cdef int64_t _step, _steps, _most_work, _began
    cdef double _first_temperature, _last_temperature, _cost, _best_cost
    cdef int64_t _best_words, _best_points
    cdef IntBuffer _text
    cdef IntBuffer _tallies

    cdef inline int _below(self, int bound) noexcept nogil
    cdef inline int _throw(self, int die) noexcept nogil
    cdef inline void _show(self, int index, int face) noexcept nogil
    cdef inline void _swap(self, int one, int other) noexcept nogil
    @cython.locals(index=int)
    cdef void _roll(self) noexcept nogil
    cdef void _change(self) noexcept nogil
    cdef double _progress(self) noexcept nogil
    cdef double _tolerance(self) noexcept nogil
    @cython.locals(cost=double)
    cdef double _evaluate(self) noexcept nogil
    @cython.locals(cell=int)
    cdef int _write_best(self) except -1 nogil
    @cython.locals(index=Py_ssize_t, boards=list)
    cpdef list take_results(self)

cdef double exponential(int draw) noexcept nogil
cdef double _outside(int64_t value, int64_t least, int64_t most) noexcept nogil
