from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

cdef extern from "puzzlecli/native/intrinsics.h" nogil:
    bint HAS_POPCNT "pz_has_popcnt"
    bint HAS_AVX2 "pz_has_avx2"
    bint HAS_NEON "pz_has_neon"

    uint64_t bit "pz_bit" (int position)
    int popcount "pz_popcount" (uint64_t mask)
    int lowest_bit "pz_lowest_bit" (uint64_t mask)
    int highest_bit "pz_highest_bit" (uint64_t mask)
    uint64_t scramble "pz_scramble" (uint64_t value)
    uint64_t next_random "pz_next_random" (uint64_t state)
    int random_below "pz_random_below" (uint64_t state, int bound)

    void prefetch "pz_prefetch" (const void* items, Py_ssize_t index)
    void copy_items "pz_copy" (void* target, const void* source, Py_ssize_t count)
    void clear_items "pz_clear" (void* items, Py_ssize_t count)

    uint8_t* bytes_from "pz_from" (uint8_t* items, Py_ssize_t start)
    int* ints_from "pz_from" (int* items, Py_ssize_t start)
    uint32_t* uints_from "pz_from" (uint32_t* items, Py_ssize_t start)
    int64_t* longs_from "pz_from" (int64_t* items, Py_ssize_t start)
    uint64_t* masks_from "pz_from" (uint64_t* items, Py_ssize_t start)
    double* doubles_from "pz_from" (double* items, Py_ssize_t start)

cdef extern from "puzzlecli/native/intrinsics.h":
    bytes bytes_of "pz_bytes_of" (uint8_t* items, Py_ssize_t count)
    str text_of "pz_text_of" (int* items, Py_ssize_t count)

    uint8_t* as_bytes "pz_as_bytes" (object owner) except NULL
    int* as_ints "pz_as_ints" (object owner) except NULL
    uint32_t* as_uints "pz_as_uints" (object owner) except NULL
    int64_t* as_longs "pz_as_longs" (object owner) except NULL
    uint64_t* as_masks "pz_as_masks" (object owner) except NULL
    double* as_doubles "pz_as_doubles" (object owner) except NULL
