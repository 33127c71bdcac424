cimport cython
from puzzlecli.crossword.fill.duplicates cimport EntryRoots
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.scan_intrinsics cimport common_bits
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem

@cython.final
cdef class ColumnTries:
    cdef Domains _domains
    cdef Arena _memory
    cdef uint64_t* masks
    cdef int* children
    cdef int64_t* top_value
    cdef int* _first_word
    cdef int* _end_word
    cdef int* _points
    cdef bint _by_words
    cdef int _size

    @cython.locals(offset=int, node=int, level=int, level_end=int)
    cdef int build(self, int slot) noexcept
    cdef void _add_children(self, int node, int slot, int offset) noexcept
    @cython.locals(value=int64_t)
    cdef int64_t word_value(self, int slot, int word, bint crossed_too) noexcept

@cython.final
cdef class RowSearch(Problem):
    cdef public int64_t need
    cdef readonly int64_t fills
    cdef Domains _domains
    cdef ColumnTries _tries
    cdef EntryRoots _roots
    cdef Arena _memory
    cdef bint _possible, _distinct
    cdef int _rows, _columns, _cells, _stride, _blocks, _lines, _listed, _mirror_first, _mirror_second
    cdef int* _slot
    cdef int* _column_slot
    cdef int* _first_cell
    cdef int* _offset
    cdef int* _below
    cdef int* _node
    cdef int* _letter
    cdef int* _options
    cdef int* _taken
    cdef int* _numbers
    cdef int* _low
    cdef int* _high
    cdef int64_t* _loss
    cdef int64_t* _bound
    cdef int64_t* _sets
    cdef uint64_t* _pool
    cdef uint64_t* _tags

    @cython.locals(place=int, cell=int, slot=int)
    cdef _lay_out(self, object rows, object columns, object mirrored)
    @cython.locals(index=int, cell=int, top=int64_t)
    cdef _index_row(self, int row)
    cdef inline int64_t _set_start(self, int cell, int line) noexcept nogil
    cdef int _list_options(self, int row) noexcept nogil
    @cython.locals(kept=int)
    cdef int _within_job(self, int row, int count) noexcept nogil
    @cython.locals(line=int)
    cdef inline int64_t _words_with(self, int cell, uint64_t mask) noexcept nogil
    cdef void _unite(self, int cell, uint64_t mask, int64_t start) noexcept nogil
    @cython.locals(has_image=bint)
    cdef int _finish(self) except -1 nogil
    @cython.locals(slot=int, word=int)
    cdef bint _has_dupes(self) except -1 nogil
    cdef bint _repeats(self) noexcept nogil
