cimport cython
from puzzlecli.boggle.kernels.word_records cimport WordRecords
from puzzlecli.boggle.kernels.padded_grid cimport Faces, PaddedGrid
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, DEFERRED, OPEN, Problem
from puzzlecli.words.kernels.stepper cimport IS_PREFIX, IS_WORD, ROOT, Stepper

cdef enum:
    PLACE = 0
    STEP = 1
    FACE = 2
    CURSOR = 3
    MOVES = 4
    FRAME = 5
    NO_STEP = 8
    SHARED_BIT = 63
    LOOK_AHEAD_VISIT = 3
    MANY_WILDCARDS = 9
    WAS_DEFERRED = 1073741824

@cython.final
cdef class AllWordsSearch(Problem):
    cdef readonly PaddedGrid grid
    cdef readonly WordRecords found
    cdef readonly int64_t lookups
    cdef Faces _faces
    cdef Stepper _stepper
    cdef Arena _memory, _states_memory
    cdef uint64_t* _available
    cdef uint64_t* _face_bits
    cdef uint64_t* _faces_by_letter
    cdef uint64_t* _states
    cdef uint64_t* _letters_left
    cdef int* _frames
    cdef int64_t _prefixes
    cdef uint64_t _visit_base, _present, _most_visits, _repetitive_visits
    cdef int _last

    cdef inline int _enter(self, int* frame, int depth, int before) except -1 nogil
    @cython.locals(step=int, moves=int)
    cdef inline int _moves(self, int place, uint64_t wanted) noexcept nogil
    @cython.locals(step=int, moves=int)
    cdef inline int _unfiltered(self, int* frame, int depth) noexcept nogil
    @cython.locals(index=int)
    cdef inline int64_t _spell(self, int64_t cursor, int face) except -1 nogil
    cdef inline uint64_t* _state(self, int64_t cursor) except NULL nogil
    cdef int _make_room(self, int64_t prefixes) except -1
    cdef inline void _rule_out(self, int64_t cursor, int face) noexcept nogil
    cdef int _look_ahead(self, int64_t cursor) except -1 nogil
    @cython.locals(possible=int, faces=uint64_t)
    cdef inline uint64_t _possible_faces(self, int64_t cursor) noexcept nogil
    @cython.locals(level=int)
    cdef int _trace(self, int depth) except -1 nogil
    @cython.locals(cursor=int64_t, count=int64_t)
    cpdef IntBuffer deferred_words(self, object budget)
    @cython.locals(face=int)
    cdef int _put_longer(self, int64_t cursor, int size, IntBuffer pending) except -1
