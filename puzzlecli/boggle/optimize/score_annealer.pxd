cimport cython
from puzzlecli.boggle.generate.annealer cimport DRAWS, SMOOTHING, exponential
from puzzlecli.boggle.optimize.score_model cimport ScoreModel
from puzzlecli.boggle.kernels.scorer cimport Scorer
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel

cdef enum:
    NEAR_SWAPS_IN_100 = 30
    FAR_SWAPS_IN_100 = 30
    STEP_WORK = 30
    LEARNING_IN_100 = 30
    MARGIN_IN_100 = 50
    ERRORS_AVERAGED = 100
    CACHE_SLOTS = 65536

@cython.final
cdef class ScoreAnnealer(Kernel):
    cdef Scorer _scorer
    cdef ScoreModel _model
    cdef Arena _memory
    cdef int _face_count, _width, _height, _size, _sides, _most_neighbours
    cdef int* _die
    cdef int* _best
    cdef uint64_t* _cached_keys
    cdef int64_t* _cached_points
    cdef uint64_t _random
    cdef bint _is_running
    cdef int64_t _goal, _points, _best_points, _best_words, _step, _steps, _most_work, _began
    cdef double _first_temperature, _last_temperature, _mean_error

    cdef inline int _below(self, int bound) noexcept nogil
    cdef inline int _partner(self, int cell) noexcept nogil
    @cython.locals(share=double, least_gain=double, gain=double, error=double, norm=int)
    cdef void _change(self, double temperature) noexcept nogil
    cdef inline double _move(self, int one, int other, int face, double correction) noexcept nogil
    @cython.locals(key=uint64_t, slot=uint64_t, cell=int)
    cdef int64_t _look_up(self) noexcept nogil
    cdef int64_t _score(self) noexcept nogil
