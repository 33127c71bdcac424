from libc.stdint cimport int64_t, uint64_t

cdef extern from "puzzlecli/boggle/optimize/proof/term_intrinsics.h" nogil:
    enum:
        POINT_BITS "PZ_POINT_BITS"
        MOST_POINTS "PZ_MOST_POINTS"
    const uint64_t END "PZ_END"

    int64_t merge_terms "pz_merge_terms" (
        uint64_t* one, uint64_t* other, uint64_t offset, uint64_t base, int shift, uint64_t* merged, int* bounds
    )
