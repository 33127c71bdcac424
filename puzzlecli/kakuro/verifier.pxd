cimport cython

@cython.locals(runs=bytes, grid=bytes, scratch=bytearray)
cpdef verify(object puzzle, list rows)

@cython.locals(x=int, y=int, length=int, strays=int)
cdef bint is_solution(
    const unsigned char* runs, int count, int width, int height, const unsigned char* grid, unsigned char* is_white
) noexcept nogil

@cython.locals(digit=int)
cdef bint _run_holds(const unsigned char* grid, int first, int stride, int length, int total) noexcept nogil
