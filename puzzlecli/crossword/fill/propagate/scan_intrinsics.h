/* The word scans, with AVX2 or NEON where the CPU has it. scan_intrinsics.py says what each one means. */
#ifndef PUZZLECLI_SCAN_INTRINSICS_H
#define PUZZLECLI_SCAN_INTRINSICS_H

#include "puzzlecli/native/intrinsics.h"

#define PZ_VECTOR_LENGTH 24 /* Three groups of eight letters hold any newspaper's entry. */

static inline int pz_filter_words_portable(int *words, int count, int *rejects, const uint8_t *text, int length,
                                   const uint64_t *masks) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int word = words[i];
        const uint8_t *letters = text + (size_t)word * length;
        uint64_t fits = 1;
        for (int place = 0; place < length; place++) fits &= masks[place] >> letters[place];
        words[kept] = rejects[i - kept] = word;
        kept += (int)fits;
    }
    return kept;
}

static inline void pz_letters_used_portable(const int *words, int count, const uint8_t *text, int length,
                                            uint64_t *masks) {
    for (int place = 0; place < length; place++) {
        uint64_t used = 0;
        for (int i = 0; i < count; i++) used |= pz_bit(text[(size_t)words[i] * length + place]);
        masks[place] = used;
    }
}

static inline int pz_list_bits(uint64_t bits, int block, int *found, int count) {
    for (; bits; bits &= bits - 1) found[count++] = 64 * block + pz_lowest_bit(bits);
    return count;
}

static inline int pz_common_bits_portable(const uint64_t *pool, const int64_t *sets, int set_count, int first,
                                          int end, int *found) {
    int count = 0;
    for (int block = first; block < end; block++) {
        uint64_t bits = pool[sets[0] + block];
        for (int set = 1; set < set_count; set++) bits &= pool[sets[set] + block];
        count = pz_list_bits(bits, block, found, count);
    }
    return count;
}

#ifdef PZ_X86
#include <immintrin.h>
#define PZ_AVX2 __attribute__((target("avx2,bmi,bmi2")))

/* Eight letters, each as one set bit in a 32-bit lane. Lanes past the word's end hold the next word's letters. */
PZ_AVX2 static inline __m256i pz_one_hot(const uint8_t *letters) {
    return _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)letters)));
}

PZ_AVX2 static inline __attribute__((always_inline)) int
pz_filter_words_vectors(int *words, int count, int *rejects, const uint8_t *text, int length, const __m256i *banned,
                int vectors) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int word = words[i];
        const uint8_t *letters = text + (size_t)word * length;
        __m256i clash = _mm256_and_si256(pz_one_hot(letters), banned[0]);
        for (int v = 1; v < vectors; v++)
            clash = _mm256_or_si256(clash, _mm256_and_si256(pz_one_hot(letters + 8 * v), banned[v]));
        words[kept] = rejects[i - kept] = word;
        kept += _mm256_testz_si256(clash, clash);
    }
    return kept;
}

PZ_AVX2 static int pz_filter_words_avx2(int *words, int count, int *rejects, const uint8_t *text, int length,
                                const uint64_t *masks) {
    uint32_t lanes[PZ_VECTOR_LENGTH] = {0};
    __m256i banned[3];
    for (int place = 0; place < length; place++) lanes[place] = ~(uint32_t)masks[place];
    memcpy(banned, lanes, sizeof banned);
    if (length <= 8) return pz_filter_words_vectors(words, count, rejects, text, length, banned, 1);
    if (length <= 16) return pz_filter_words_vectors(words, count, rejects, text, length, banned, 2);
    return pz_filter_words_vectors(words, count, rejects, text, length, banned, 3);
}

PZ_AVX2 static void pz_letters_used_avx2(const int *words, int count, const uint8_t *text, int length,
                                         uint64_t *masks) {
    for (int first = 0; first < length; first += 8) {
        uint32_t lanes[8];
        __m256i used = _mm256_setzero_si256();
        for (int i = 0; i < count; i++)
            used = _mm256_or_si256(used, pz_one_hot(text + (size_t)words[i] * length + first));
        _mm256_storeu_si256((__m256i *)lanes, used);
        for (int lane = 0; lane < 8 && first + lane < length; lane++) masks[first + lane] = lanes[lane];
    }
}

PZ_AVX2 static int pz_common_bits_avx2(const uint64_t *pool, const int64_t *sets, int set_count, int first, int end,
                                       int *found) {
    int count = 0;
    for (int block = first; block < end; block += 8) {
        __m256i low = _mm256_set1_epi32(-1), high = low;
        for (int set = 0; set < set_count; set++) {
            const __m256i *bits = (const __m256i *)(pool + sets[set] + block);
            low = _mm256_and_si256(low, _mm256_loadu_si256(bits));
            high = _mm256_and_si256(high, _mm256_loadu_si256(bits + 1));
        }
        uint64_t lanes[8];
        _mm256_storeu_si256((__m256i *)lanes, low);
        _mm256_storeu_si256((__m256i *)lanes + 1, high);
        __m256i zero = _mm256_setzero_si256();
        unsigned empty = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(low, zero))) |
                         _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(high, zero))) << 4;
        for (unsigned busy = empty ^ 255; busy; busy &= busy - 1)
            count = pz_list_bits(lanes[pz_lowest_bit(busy)], block + pz_lowest_bit(busy), found, count);
    }
    return count;
}

#define PZ_CHOOSE(suits, name) (pz_has_avx2 && (suits) ? name##_avx2 : name##_portable)

#elif defined(PZ_NEON)
/* MSVC's vectors take no operators, casts or initializers, so this uses intrinsics alone. */
#include <arm_neon.h>

/* Eight letters, each as one set bit in a 32-bit lane. Lanes past the word's end hold the next word's letters. */
static inline uint32x4x2_t pz_one_hot(const uint8_t *letters) {
    uint16x8_t codes = vmovl_u8(vld1_u8(letters));
    uint32x4x2_t hot;
    hot.val[0] = vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(vmovl_u16(vget_low_u16(codes))));
    hot.val[1] = vshlq_u32(vdupq_n_u32(1), vreinterpretq_s32_u32(vmovl_u16(vget_high_u16(codes))));
    return hot;
}

/* Zero only if none of eight letters is banned in its place. */
static inline uint32x4_t pz_clashes(const uint8_t *letters, const uint32_t *banned) {
    uint32x4x2_t hot = pz_one_hot(letters);
    return vorrq_u32(vandq_u32(hot.val[0], vld1q_u32(banned)), vandq_u32(hot.val[1], vld1q_u32(banned + 4)));
}

static inline int pz_filter_words_neon(int *words, int count, int *rejects, const uint8_t *text, int length,
                                       const uint64_t *masks) {
    uint32_t banned[PZ_VECTOR_LENGTH] = {0};
    int kept = 0;
    for (int place = 0; place < length; place++) banned[place] = ~(uint32_t)masks[place];
    for (int i = 0; i < count; i++) {
        int word = words[i];
        const uint8_t *letters = text + (size_t)word * length;
        uint32x4_t clash = pz_clashes(letters, banned);
        if (length > 8) clash = vorrq_u32(clash, pz_clashes(letters + 8, banned + 8));
        if (length > 16) clash = vorrq_u32(clash, pz_clashes(letters + 16, banned + 16));
        words[kept] = rejects[i - kept] = word;
        kept += vmaxvq_u32(clash) == 0;
    }
    return kept;
}

static inline void pz_letters_used_neon(const int *words, int count, const uint8_t *text, int length,
                                        uint64_t *masks) {
    for (int first = 0; first < length; first += 8) {
        uint32_t lanes[8];
        uint32x4_t low = vdupq_n_u32(0), high = low;
        for (int i = 0; i < count; i++) {
            uint32x4x2_t hot = pz_one_hot(text + (size_t)words[i] * length + first);
            low = vorrq_u32(low, hot.val[0]);
            high = vorrq_u32(high, hot.val[1]);
        }
        vst1q_u32(lanes, low);
        vst1q_u32(lanes + 4, high);
        for (int lane = 0; lane < 8 && first + lane < length; lane++) masks[first + lane] = lanes[lane];
    }
}

static inline int pz_common_bits_neon(const uint64_t *pool, const int64_t *sets, int set_count, int first, int end,
                                      int *found) {
    int count = 0;
    for (int block = first; block < end; block += 8) {
        uint64x2_t pairs[4];
        for (int v = 0; v < 4; v++) pairs[v] = vld1q_u64(pool + sets[0] + block + 2 * v);
        for (int set = 1; set < set_count; set++)
            for (int v = 0; v < 4; v++) pairs[v] = vandq_u64(pairs[v], vld1q_u64(pool + sets[set] + block + 2 * v));
        uint64x2_t any = vorrq_u64(vorrq_u64(pairs[0], pairs[1]), vorrq_u64(pairs[2], pairs[3]));
        if (!vmaxvq_u32(vreinterpretq_u32_u64(any))) continue;
        uint64_t lanes[8];
        for (int v = 0; v < 4; v++) vst1q_u64(lanes + 2 * v, pairs[v]);
        for (int lane = 0; lane < 8; lane++) count = pz_list_bits(lanes[lane], block + lane, found, count);
    }
    return count;
}

#define PZ_CHOOSE(suits, name) (pz_has_neon && (suits) ? name##_neon : name##_portable)
#else
#define PZ_CHOOSE(suits, name) name##_portable
#endif

static inline int pz_filter_words(int *words, int count, int *rejects, const uint8_t *text, int length, int letters,
                          const uint64_t *masks) {
    int kept = PZ_CHOOSE(letters <= 32 && length <= PZ_VECTOR_LENGTH, pz_filter_words)(words, count, rejects, text, length, masks);
    pz_copy(words + kept, rejects, count - kept);
    return kept;
}

static inline void pz_letters_used(const int *words, int count, const uint8_t *text, int length, int letters,
                                   uint64_t *masks) {
    PZ_CHOOSE(letters <= 32, pz_letters_used)(words, count, text, length, masks);
}

static inline int pz_common_bits(const uint64_t *pool, const int64_t *sets, int set_count, int first, int end,
                                 int *found) {
    return PZ_CHOOSE(1, pz_common_bits)(pool, sets, set_count, first, end, found);
}

#endif
