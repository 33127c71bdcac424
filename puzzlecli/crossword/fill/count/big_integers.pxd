cimport cython
from puzzlecli.native.intrinsics cimport *

cdef void assign(uint32_t* number, uint64_t value) noexcept nogil
@cython.locals(carry=uint64_t, limb=uint32_t)
cdef void add(uint32_t* total, uint32_t* other) noexcept nogil
@cython.locals(carry=uint64_t, factor=uint64_t, high=uint32_t, low=uint32_t)
cdef void multiply(uint32_t* product, uint32_t* other, uint32_t* scratch) noexcept nogil
@cython.locals(limb=uint32_t, value=object)
cdef object as_int(uint32_t* number)
