cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Memo:
    cdef Arena _memory
    cdef uint32_t* key
    cdef uint32_t* pool
    cdef int* _table
    cdef int _table_size, _pool_size, _used, _entries

    cdef int find(self) noexcept nogil
    cdef void store(self, uint32_t* value) noexcept nogil
    @cython.locals(code=uint64_t, index=uint32_t, bucket=int)
    cdef int _bucket(self) noexcept nogil
    @cython.locals(index=uint32_t)
    cdef bint _holds_key(self, int entry) noexcept nogil
