/* Merges two lists of terms, and bounds the result. term_intrinsics.py says what that means. */
#ifndef PUZZLECLI_TERM_INTRINSICS_H
#define PUZZLECLI_TERM_INTRINSICS_H

#include "puzzlecli/native/intrinsics.h"

#define PZ_POINT_BITS 14
#define PZ_MOST_POINTS 16383
#define PZ_END UINT64_MAX
#define PZ_LANES 8

#if defined(__GNUC__)
#define PZ_TERM_BODY static inline __attribute__((always_inline))
#else
#define PZ_TERM_BODY static inline
#endif

/* Takes the next term from either list or both, with no branch but the one that ends the segment. */
PZ_TERM_BODY int pz_next_term(const uint64_t **one, const uint64_t **other, uint64_t offset, uint64_t limit,
                              uint64_t *term) {
    uint64_t first = **one, second = **other - offset, least = first < second ? first : second;
    if (least >= limit) return 0;
    uint64_t most = least | PZ_MOST_POINTS, larger = first ^ second ^ least;
    *one += first <= most, *other += second <= most;
    uint64_t sum = least + (larger & PZ_MOST_POINTS & (0 - (uint64_t)(larger <= most)));
    *term = sum < most ? sum : most;
    return 1;
}

static int64_t pz_merge_terms_portable(const uint64_t *one, const uint64_t *other, uint64_t offset, uint64_t base,
                                       int shift, uint64_t *merged, int *bounds) {
    uint64_t *out = merged;
    for (int digit = 0; digit < 31; digit++) {
        int16_t starts[PZ_LANES] = {0}, heaviest[PZ_LANES] = {0};
        uint64_t limit = base + ((uint64_t)(digit + 1) << shift), previous = PZ_END, term;
        while (pz_next_term(&one, &other, offset, limit, &term)) {
            int16_t place = (int16_t)((pz_highest_bit(term ^ previous) - PZ_POINT_BITS) / 5);
            int16_t start = (previous >> (PZ_POINT_BITS + 5 * place) & 31 ? starts : heaviest)[place % PZ_LANES];
            int16_t weight = start + (int16_t)(term & PZ_MOST_POINTS);
            weight = weight < PZ_MOST_POINTS ? weight : PZ_MOST_POINTS;
            for (int16_t at = 0; at < PZ_LANES; at++) {
                int16_t old = at >= place ? heaviest[at] : 0;
                starts[at] = at <= place ? start : starts[at];
                heaviest[at] = old > weight ? old : weight;
            }
            *out++ = previous = term;
        }
        bounds[digit] = heaviest[PZ_LANES - 1];
    }
    return out - merged;
}

#ifdef PZ_X86
#include <tmmintrin.h>

/* What a term does to the two vectors, by the leading bits that it shares with the last, and whether a 0 came next. */
static struct pz_term_step {
    int16_t from_starts[PZ_LANES], from_heaviest[PZ_LANES], kept_starts[PZ_LANES], kept_heaviest[PZ_LANES];
} __attribute__((aligned(64))) pz_term_steps[64 - PZ_POINT_BITS][2];
static uint64_t pz_next_digits[64 - PZ_POINT_BITS];

__attribute__((constructor)) static void pz_tabulate_term_steps(void) {
    for (int shared = 0; shared < 64 - PZ_POINT_BITS; shared++) {
        int place = (63 - shared - PZ_POINT_BITS) / 5;
        int16_t lane = 0x100 + 0x202 * (place % PZ_LANES); /* A shuffle's two bytes. -1 brings in 0. */
        pz_next_digits[shared] = (uint64_t)31 << (PZ_POINT_BITS + 5 * place);
        for (int zero = 0; zero < 2; zero++)
            for (int at = 0; at < PZ_LANES; at++) {
                struct pz_term_step *step = &pz_term_steps[shared][zero];
                step->from_starts[at] = zero ? -1 : lane, step->from_heaviest[at] = zero ? lane : -1;
                step->kept_starts[at] = -(at > place), step->kept_heaviest[at] = -(at >= place);
            }
    }
}

__attribute__((target("avx2,bmi,bmi2,lzcnt"))) static int64_t
pz_merge_terms_avx2(const uint64_t *one, const uint64_t *other, uint64_t offset, uint64_t base, int shift,
                    uint64_t *merged, int *bounds) {
    uint64_t *out = merged;
    for (int digit = 0; digit < 31; digit++) {
        __m128i starts = _mm_setzero_si128(), heaviest = starts, points = _mm_set1_epi16(PZ_MOST_POINTS);
        uint64_t limit = base + ((uint64_t)(digit + 1) << shift), previous = PZ_END, term;
        while (pz_next_term(&one, &other, offset, limit, &term)) {
            size_t shared = (size_t)__builtin_clzll(term ^ previous);
            const __m128i *step = (const __m128i *)&pz_term_steps[shared][!(previous & pz_next_digits[shared])];
            __m128i start = _mm_or_si128(_mm_shuffle_epi8(starts, step[0]), _mm_shuffle_epi8(heaviest, step[1]));
            __m128i weight = _mm_adds_epi16(start, _mm_and_si128(_mm_set1_epi16((short)term), points));
            starts = _mm_xor_si128(start, _mm_and_si128(_mm_xor_si128(starts, start), step[2]));
            heaviest = _mm_max_epi16(_mm_and_si128(heaviest, step[3]), weight);
            *out++ = previous = term;
        }
        bounds[digit] = _mm_extract_epi16(_mm_min_epi16(heaviest, points), PZ_LANES - 1);
    }
    return out - merged;
}
#endif

static inline int64_t pz_merge_terms(const uint64_t *one, const uint64_t *other, uint64_t offset, uint64_t base,
                                     int shift, uint64_t *merged, int *bounds) {
#ifdef PZ_X86
    int64_t size = (pz_has_avx2 ? pz_merge_terms_avx2 : pz_merge_terms_portable)(one, other, offset, base, shift,
                                                                                 merged, bounds);
#else
    int64_t size = pz_merge_terms_portable(one, other, offset, base, shift, merged, bounds);
#endif
    merged[size] = PZ_END;
    return size;
}

#endif
