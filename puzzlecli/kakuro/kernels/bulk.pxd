cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.kakuro.kernels.json_scanner cimport JsonScanner
from puzzlecli.kakuro.kernels.restart_search cimport RestartSearch
from puzzlecli.kakuro.verifier cimport is_solution
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, FOUND, PAUSED, Kernel

cdef enum:
    SQUARES = 4096
    PUZZLE_WORK = 200000
    FIELDS = 7

@cython.final
cdef class BulkSolver(Kernel):
    cdef JsonScanner _scanner
    cdef RunGraph _graph
    cdef Marks _marks
    cdef RestartSearch _search
    cdef Arena _memory, _batch_memory
    cdef uint8_t* _scratch
    cdef uint8_t* _grids
    cdef int* _lines
    cdef int _size, _most_lines, _line_count, _read, _written, _rule
    cdef bint _unique, _grading

    cpdef load(self, bytes text)
    cdef void _close_line(self, int64_t nodes) noexcept nogil
    cdef int _solve(self) except -1 nogil
    cdef int _resume(self) except -1 nogil
    @cython.locals(at=int, start=int, written=int)
    cpdef list results(self)
    cdef tuple _solved(self, int at, int written)
    cdef str _piece(self, int start, int end)
