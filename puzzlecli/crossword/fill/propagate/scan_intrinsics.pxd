from libc.stdint cimport int64_t, uint8_t, uint64_t

cdef extern from "puzzlecli/crossword/fill/propagate/scan_intrinsics.h" nogil:
    int filter_words "pz_filter_words" (int* words, int count, int* rejects, uint8_t* text, int length, int letters, uint64_t* masks)
    void letters_used "pz_letters_used" (int* words, int count, uint8_t* text, int length, int letters, uint64_t* masks)
    int common_bits "pz_common_bits" (uint64_t* pool, int64_t* sets, int set_count, int first, int end, int* found)
