cimport cython

cdef enum:
    LEGAL = 0
    NOT_A_STEP = 1
    OFF_THE_BOARD = 2
    ON_A_HOLE = 3
    CELL_REUSED = 4
    MISSPELT = 5
    LONG_TILE = 983040

@cython.final
cdef class PathVerifier:
    cdef int _width, _height, _paths
    cdef bytes _cells, _letters, _starts
    cdef bytearray _visits

    cpdef object fault(self, str word, object x, object y, str path)

@cython.locals(spelt=int, taken=int, cell=int, right=int, left=int, up=int, down=int)
cdef int check_path(
    const int* cells, int width, int height, const int* letters, const int* starts,
    int x, int y, const int* answer, int length, int steps, int* visits, int mark
) noexcept nogil

@cython.locals(index=int)
cdef int _spelt_after(int tile, const int* letters, const int* starts, const int* word, int spelt, int length) noexcept nogil

cdef bytes _code_points(str text)
cdef int* _ints(object data, int skipped) except NULL
