cimport cython
from puzzlecli.boggle.finder cimport Finder
from puzzlecli.boggle.findings cimport LENGTH, LETTERS, POINTS, STEPS, X, Y, Findings
from puzzlecli.boggle.grid cimport Grid
from puzzlecli.boggle.lexicon cimport Lexicon
from puzzlecli.boggle.lines cimport Lines
from puzzlecli.boggle.scorer cimport Scorer
from puzzlecli.boggle.tape cimport Tape, tape_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, FOUND, PAUSED, Kernel, Walker
from puzzlecli.words.kernels.stepper cimport Stepper

cdef enum:
    MOST_BOARD_WORK = 1000000

@cython.final
cdef class Form:
    cdef Arena _memory
    cdef int* _literal
    cdef int* _starts
    cdef int* _is_shown

    cdef int write(self, int part, Tape out) except -1 nogil
    cdef int write_number(self, int part, int64_t number, Tape out) except -1 nogil

cdef class Batch(Kernel):
    cdef readonly Lines lines
    cdef readonly Tape out
    cdef readonly int64_t boards

    cdef int advance(self, int64_t until) except -1 nogil
    cdef bint answer(self) except -1 nogil

@cython.final
cdef class ScoreBatch(Batch):
    cdef Scorer _scorer
    cdef Form _form

@cython.final
cdef class SolveBatch(Batch):
    cdef Finder _finder
    cdef Findings _findings
    cdef Walker _walker
    cdef Form _board_form, _word_form

    cdef int _write_word(self, int* record) except -1 nogil
