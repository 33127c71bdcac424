/* Bit tricks and raw memory for the kernels. intrinsics.py says what each one means. */
#ifndef PUZZLECLI_INTRINSICS_H
#define PUZZLECLI_INTRINSICS_H

#include <Python.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline int pz_wants_portable(void) {
    const char *portable = getenv("PUZZLECLI_PORTABLE");
    return portable && *portable;
}

#if defined(__GNUC__) && defined(__x86_64__)
#define PZ_X86 1
static int pz_has_popcnt, pz_has_avx2;

/* Runs as each kernel is loaded, so one build suits every x86-64 CPU. */
__attribute__((constructor)) static void pz_detect_cpu(void) {
    if (pz_wants_portable()) return;
    __builtin_cpu_init();
    pz_has_popcnt = __builtin_cpu_supports("popcnt") != 0;
    pz_has_avx2 = pz_has_popcnt && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
enum { pz_has_popcnt = 0, pz_has_avx2 = 0 };
#endif

#if (defined(__aarch64__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#define PZ_NEON 1
#ifndef __GNUC__
#include <arm_neon.h>
#endif

/* Every ARM64 CPU has NEON. MSVC has no constructors, so the first use reads the environment. */
static inline int pz_uses_neon(void) {
    static volatile int answer = -1; /* Threads that race here all store the same value. */
    if (answer < 0) answer = !pz_wants_portable();
    return answer;
}
#define pz_has_neon pz_uses_neon()
#else
enum { pz_has_neon = 0 };
#endif

static inline int pz_popcount(uint64_t mask) {
#if defined(PZ_X86)
    if (__builtin_expect(pz_has_popcnt, 1)) {
        __asm__ volatile("popcnt %0, %0" : "+r"(mask) : : "cc");
        return (int)mask;
    }
#elif defined(__GNUC__)
    return __builtin_popcountll(mask); /* On ARM64 this is NEON's count, as below. */
#elif defined(PZ_NEON)
    return vaddv_u8(vcnt_u8(vcreate_u8(mask)));
#endif
    mask -= mask >> 1 & 0x5555555555555555u;
    mask = (mask & 0x3333333333333333u) + (mask >> 2 & 0x3333333333333333u);
    return (int)(((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

#if defined(__GNUC__)
#define pz_lowest_bit(mask) __builtin_ctzll(mask)
#define pz_highest_bit(mask) (63 - __builtin_clzll(mask))
#define pz_prefetch(items, index) __builtin_prefetch((items) + (index))
#else
static inline int pz_lowest_bit(uint64_t mask) { return pz_popcount(~mask & (mask - 1)); }
static inline int pz_highest_bit(uint64_t mask) {
    int position = 0;
    while (mask >>= 1) position++;
    return position;
}
#define pz_prefetch(items, index) ((void)0)
#endif

#define pz_bit(position) ((uint64_t)1 << (position))
#define pz_from(items, start) ((items) + (start))
#define pz_copy(target, source, count) memmove(target, source, (size_t)(count) * sizeof *(target))
#define pz_clear(items, count) memset(items, 0, (size_t)(count) * sizeof *(items))
#define pz_next_random(state) ((uint64_t)(state) * 6364136223846793005u + 1442695040888963407u)
#define pz_random_below(state, bound) ((int)(((uint64_t)(state) >> 32) * (uint64_t)(bound) >> 32))

static inline uint64_t pz_scramble(uint64_t value) {
    value = (value ^ value >> 32) * 0x9e3779b97f4a7c15u;
    return value ^ value >> 29;
}

#define pz_bytes_of(items, count) PyBytes_FromStringAndSize((const char *)(items), count)
#define pz_text_of(items, count) PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, items, count)

/* The caller keeps `owner` alive and unresized for as long as it uses the address. */
static inline void *pz_address(PyObject *owner, Py_ssize_t item_size) {
    static uint64_t nothing;
    Py_buffer view;
    if (PyObject_GetBuffer(owner, &view, PyBUF_C_CONTIGUOUS) < 0) return NULL;
    void *address = view.len ? view.buf : &nothing;
    if (view.itemsize != item_size && view.itemsize != 1) {
        PyErr_SetString(PyExc_TypeError, "the buffer's items are of the wrong size");
        address = NULL;
    }
    PyBuffer_Release(&view);
    return address;
}

#define pz_as_bytes(owner) ((uint8_t *)pz_address(owner, 1))
#define pz_as_ints(owner) ((int *)pz_address(owner, sizeof(int)))
#define pz_as_uints(owner) ((uint32_t *)pz_address(owner, 4))
#define pz_as_longs(owner) ((int64_t *)pz_address(owner, 8))
#define pz_as_masks(owner) ((uint64_t *)pz_address(owner, 8))
#define pz_as_doubles(owner) ((double *)pz_address(owner, 8))

#endif
