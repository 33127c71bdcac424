from libc.stdint cimport int64_t, uint8_t, uint64_t

cdef extern from "puzzlecli/crossword/fill/propagate/set_intrinsics.h" nogil:
    int narrow_set "pz_narrow_set" (uint64_t* source, uint64_t* target, uint64_t* table, int64_t* terms)
    void list_set "pz_list_set" (uint64_t* words_set, int* words, uint64_t* scratch)
    void mark_levels "pz_mark_levels" (uint8_t* levels, int count, int floor, uint64_t* row)
