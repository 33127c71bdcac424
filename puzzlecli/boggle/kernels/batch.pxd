cimport cython
from puzzlecli.boggle.kernels.all_words_search cimport AllWordsSearch
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer
from puzzlecli.boggle.kernels.line_scanner cimport LineScanner
from puzzlecli.boggle.kernels.packed_trie cimport PackedTrie
from puzzlecli.boggle.kernels.padded_grid cimport Faces, PaddedGrid
from puzzlecli.boggle.kernels.scorer cimport Scorer
from puzzlecli.boggle.kernels.word_records cimport LENGTH, LETTERS, POINTS, STEPS, X, Y, WordRecords
from puzzlecli.boggle.verifier cimport LEGAL, LONG_TILE, check_path
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DECLINED, EXHAUSTED, PAUSED, Kernel, Walker
from puzzlecli.words.kernels.stepper cimport Stepper

cdef enum:
    MOST_BOARD_WORK = 1000000
    TEXTS = 2
    END = 5

@cython.final
cdef class RecordWriter:
    cdef Arena _memory
    cdef int* _literals
    cdef int* _starts
    cdef int* _fields
    cdef int _most

    @cython.locals(part=int, size=Py_ssize_t)
    cdef inline int write(
        self, IntBuffer out, int* texts, int first, int second, int64_t a, int64_t b, int64_t c
    ) except -1 nogil

cdef class BatchKernel(Kernel):
    cdef readonly LineScanner lines
    cdef readonly IntBuffer out
    cdef public int64_t boards

    cdef int advance(self, int64_t until) except -1 nogil
    cdef bint answer(self) except -1 nogil

@cython.final
cdef class ScoreBatch(BatchKernel):
    cdef Scorer _scorer
    cdef RecordWriter _writer

@cython.final
cdef class SolveBatch(BatchKernel):
    cdef AllWordsSearch _search
    cdef WordRecords _found
    cdef Walker _walker
    cdef IntBuffer _name
    cdef RecordWriter _head, _first_word, _next_word, _tail
    cdef Arena _memory
    cdef int* _tiles
    cdef int* _visits

    @cython.locals(cell=int)
    cdef int _spell_name(self) except -1 nogil
    @cython.locals(cell=int, index=int)
    cdef bint _is_verified(self) noexcept nogil
    cdef inline int _write_word(self, RecordWriter writer, int* record) except -1 nogil

@cython.locals(index=int)
cdef Py_ssize_t _put(int* items, Py_ssize_t size, int* text, int count) noexcept nogil
@cython.locals(digits=int, rest=int64_t, place=int)
cdef Py_ssize_t _put_number(int* items, Py_ssize_t size, int64_t number) noexcept nogil
