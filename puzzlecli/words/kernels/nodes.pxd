cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.words.kernels.stepper cimport IS_PREFIX, IS_WORD, Stepper
from puzzlecli.words.kernels.table cimport WordTable

cdef enum:
    LETTER = 0
    CHILD = 1
    SIBLING = 2
    MASK = 2
    TALLY = 3
    FIELDS = 4

cdef class Nodes(Stepper):
    cdef readonly Py_ssize_t words, live, allocated
    cdef Arena _memory
    cdef int* _cells
    cdef Py_ssize_t _capacity

    cdef int _fresh(self, int count) except -1
    cdef int _reserve(self, Py_ssize_t capacity) except -1
    cdef inline int64_t _cursor(self, int node) noexcept nogil
    cdef int _link(self, int parent, int letter) except -1
    cdef int _unlink(self, int parent, int child) except -1
    cdef list _children(self, int node)
    cdef inline int _descend(self, int node, int letter) except -1
    cdef inline bint _mark(self, int node) noexcept
    @cython.locals(cursor=int64_t, letter=Py_UCS4)
    cpdef int search(self, str text) except -1
    @cython.locals(node=int, letter=Py_UCS4)
    cpdef bint add(self, str word) except -1
    @cython.locals(index=Py_ssize_t, depth=Py_ssize_t, known=Py_ssize_t)
    cpdef add_table(self, WordTable table)
    @cython.locals(letter=Py_UCS4, path=list, node=int)
    cpdef bint delete(self, str word) except -1
    @cython.locals(node=int, child=int, depth=Py_ssize_t)
    cpdef list matching(self, str pattern)
    cdef list _branches(self, int node, str pattern, Py_ssize_t depth)

cdef class DlbNodes(Nodes):
    cdef int _free

    cdef int64_t step(self, int64_t cursor, int letter) except -1 nogil
    cdef int _link(self, int parent, int letter) except -1
    cdef int _unlink(self, int parent, int child) except -1
    cdef list _children(self, int node)

cdef class TrieNodes(Nodes):
    cdef int* _free

    cdef int64_t step(self, int64_t cursor, int letter) except -1 nogil
    cdef int _link(self, int parent, int letter) except -1
    cdef int _unlink(self, int parent, int child) except -1
    cdef list _children(self, int node)
    cdef int possible(self, int64_t cursor) noexcept nogil
    cdef inline int _rank(self, int parent, int letter) noexcept nogil
    cdef inline int _allocate(self, int size) except -1
    cdef inline void _release(self, int block, int size) noexcept
    cdef inline void _move(self, int target, int source, int count) noexcept
