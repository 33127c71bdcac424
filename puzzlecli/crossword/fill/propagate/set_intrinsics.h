/* Sparse bit sets of words. set_intrinsics.py says what each function means.
 * One source serves every CPU: it is compiled for the target, and on x86 again for AVX2. */
#ifndef PUZZLECLI_SET_INTRINSICS_H
#define PUZZLECLI_SET_INTRINSICS_H

#include "puzzlecli/native/intrinsics.h"

#define PZ_CHUNK 8 /* Blocks of 64 words: one cache line. */

#if defined(__GNUC__)
/* Four blocks. The compiler makes this one AVX2 register, or two of SSE2 or NEON. */
typedef uint64_t pz_blocks __attribute__((vector_size(32), aligned(8), may_alias));
#define PZ_SET_BODY static inline __attribute__((always_inline))
#define pz_set_popcount(bits, is_native) ((is_native) ? __builtin_popcountll(bits) : pz_popcount(bits))
#else
typedef uint64_t pz_blocks;
#define PZ_SET_BODY static inline
#define pz_set_popcount(bits, is_native) pz_popcount(bits)
#endif
#define PZ_PIECES (int)(PZ_CHUNK * sizeof(uint64_t) / sizeof(pz_blocks))

PZ_SET_BODY int pz_narrow_set_body(const uint64_t *source, uint64_t *target, const uint64_t *table,
                                   const int64_t *terms, int is_native) {
    uint64_t *out = target + 1;
    int size = 0;
    for (const uint64_t *chunk = source + 1, *end = source + source[0]; chunk < end; chunk += PZ_CHUNK + 1) {
        const uint64_t *rows = table + chunk[0];
        pz_blocks bits[PZ_PIECES], any[PZ_PIECES];
        int count = 0;
        for (int i = 0; i < PZ_PIECES; i++) bits[i] = ((const pz_blocks *)(chunk + 1))[i];
        for (const int64_t *term = terms; term[0]; term += 2 + term[0]) {
            for (int i = 0; i < PZ_PIECES; i++) any[i] = ((const pz_blocks *)(rows + term[2]))[i];
            for (int64_t row = 1; row < term[0]; row++)
                for (int i = 0; i < PZ_PIECES; i++) any[i] |= ((const pz_blocks *)(rows + term[2 + row]))[i];
            for (int i = 0; i < PZ_PIECES; i++) bits[i] &= any[i] ^ (uint64_t)term[1];
        }
        out[0] = chunk[0];
        for (int i = 0; i < PZ_PIECES; i++) ((pz_blocks *)(out + 1))[i] = bits[i];
        for (int i = 0; i < PZ_CHUNK; i++) count += pz_set_popcount(out[1 + i], is_native);
        size += count;
        out += count ? PZ_CHUNK + 1 : 0;
    }
    target[0] = (uint64_t)(out - target);
    return size;
}

/* Each round takes the lowest bit of every block that has one left, since a loop for each block would mispredict. */
PZ_SET_BODY void pz_list_set_body(const uint64_t *set, int *words, uint64_t *scratch) {
    size_t busy = 0;
    for (const uint64_t *chunk = set + 1, *end = set + set[0]; chunk < end; chunk += PZ_CHUNK + 1)
        for (int i = 0; i < PZ_CHUNK; i++) {
            uint64_t bits = chunk[1 + i];
            scratch[busy] = bits;
            scratch[busy + 1] = 64 * (chunk[0] + i);
            busy += 2 * (bits != 0);
        }
    while (busy) {
        size_t left = 0;
        for (size_t i = 0; i < busy; i += 2) {
            uint64_t bits = scratch[i], first = scratch[i + 1];
            *words++ = (int)first + pz_lowest_bit(bits);
            scratch[left] = bits &= bits - 1;
            scratch[left + 1] = first;
            left += 2 * (bits != 0);
        }
        busy = left;
    }
}

#ifdef PZ_X86
__attribute__((target("avx2,bmi,bmi2,popcnt"))) static int
pz_narrow_set_avx2(const uint64_t *source, uint64_t *target, const uint64_t *table, const int64_t *terms) {
    return pz_narrow_set_body(source, target, table, terms, 1);
}

__attribute__((target("bmi"))) static void pz_list_set_avx2(const uint64_t *set, int *words, uint64_t *scratch) {
    pz_list_set_body(set, words, scratch);
}
#endif

static inline int pz_narrow_set(const uint64_t *source, uint64_t *target, const uint64_t *table, const int64_t *terms) {
#ifdef PZ_X86
    if (pz_has_avx2) return pz_narrow_set_avx2(source, target, table, terms);
#endif
    return pz_narrow_set_body(source, target, table, terms, 0);
}

static inline void pz_list_set(const uint64_t *set, int *words, uint64_t *scratch) {
#ifdef PZ_X86
    if (pz_has_avx2) {
        pz_list_set_avx2(set, words, scratch);
        return;
    }
#endif
    pz_list_set_body(set, words, scratch);
}

static inline void pz_mark_levels(const uint8_t *levels, int count, int floor, uint64_t *row) {
    for (int first = 0; first < count; first += 64) {
        uint8_t passes[64] = {0};
        uint64_t bits = 0;
        int size = count - first < 64 ? count - first : 64;
        for (int i = 0; i < size; i++) passes[i] = levels[first + i] >= floor;
        for (int i = 0; i < 64; i += 8) {
            uint64_t eight = 0;
            for (int k = 0; k < 8; k++) eight |= (uint64_t)passes[i + k] << 8 * k;
            bits |= eight * 0x0102040810204080u >> 56 << i; /* The product gathers each byte's low bit. */
        }
        row[first / 64] = bits;
    }
}

#endif
