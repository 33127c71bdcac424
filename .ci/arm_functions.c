/* Compares each NEON function with the portable one on seeded inputs. .ci/arm builds it and runs it. */
#include "puzzlecli/crossword/fill/propagate/scan_intrinsics.h"
#include "puzzlecli/crossword/fill/propagate/set_intrinsics.h"

#include <stdio.h>
#include <sys/mman.h>

#ifndef PZ_NEON
#error "the NEON path was not compiled"
#endif

enum {
    ROUNDS = 40,
    MOST_WORDS = 67,
    MOST_LENGTH = 33, /* Past PZ_VECTOR_LENGTH, where the scan must fall back. */
    MOST_LETTERS = 40, /* Likewise past 32. */
    SPARE = 7, /* A scan reads eight letters at a time, so it may read this far past the last word. */
    MOST_SETS = 9,
    MOST_BLOCKS = 40,
    ROOM = 1 << 16, /* A whole number of pages. */
};

static uint64_t state = 1;
static long comparisons, words_kept, words_rejected, bits_found;

static uint64_t random_bits(void) { return pz_scramble(state = pz_next_random(state)); }
static int below(int bound) { return pz_random_below(random_bits(), bound); }

static void require(int holds, const char *what) {
    comparisons++;
    if (holds) return;
    fprintf(stderr, "failed at comparison %ld: %s\n", comparisons, what);
    exit(1);
}

/* Random bytes that end at an unreadable page, so that reading too far is a fault. Each call reuses the memory. */
static void *guarded(size_t size) {
    static uint8_t *room;
    if (!room) {
        room = mmap(NULL, 2 * ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        require(room != MAP_FAILED && mprotect(room + ROOM, ROOM, PROT_NONE) == 0, "mapping a guard page");
    }
    for (size_t i = ROOM - size; i < ROOM; i++) room[i] = (uint8_t)random_bits();
    return room + ROOM - size;
}

static void compare_word_scans(int length, int letters) {
    int total = 1 + below(MOST_WORDS), count = below(total + 1), words[MOST_WORDS] = {0};
    uint8_t *text = guarded(total * length + SPARE);
    for (int i = 0; i < total * length; i++) text[i] = below(letters);
    for (int i = 0; i < total; i++) {
        int other = below(i + 1);
        words[i] = words[other];
        words[other] = i;
    }

    uint64_t used[MOST_LENGTH + 8], expected_used[MOST_LENGTH + 8];
    for (int place = 0; place < MOST_LENGTH + 8; place++) used[place] = expected_used[place] = random_bits();
    pz_letters_used(words, count, text, length, letters, used);
    pz_letters_used_portable(words, count, text, length, expected_used);
    require(!memcmp(used, expected_used, sizeof used), "letters_used");

    /* Only a few places are narrowed, so that each place is at times the only one to reject a word. */
    uint64_t masks[MOST_LENGTH];
    for (int place = 0; place < length; place++) masks[place] = pz_bit(letters) - 1;
    for (int narrowed = below(4); narrowed; narrowed--) masks[below(length)] &= random_bits();
    int expected[MOST_WORDS], rejects[MOST_WORDS];
    memcpy(expected, words, sizeof words);
    int kept = pz_filter_words_portable(expected, count, rejects, text, length, masks);
    pz_copy(expected + kept, rejects, count - kept);
    pz_clear(rejects, MOST_WORDS);
    require(pz_filter_words(words, count, rejects, text, length, letters, masks) == kept, "filter_words: how many");
    require(!memcmp(words, expected, sizeof words), "filter_words: their order");
    words_kept += kept, words_rejected += count - kept;
}

static void compare_common_bits(int set_count, int end) {
    static int found[64 * MOST_BLOCKS], expected[64 * MOST_BLOCKS];
    int size = MOST_SETS * MOST_BLOCKS, first = 8 * below(end / 8 + 1), kind = below(3);
    uint64_t *pool = guarded(size * sizeof *pool);
    for (int i = 0; i < size; i++) {
        if (kind == 1) pool[i] |= random_bits() | random_bits();
        if (kind == 2) pool[i] = below(8) ? 0 : pz_bit(below(64));
    }
    int64_t sets[MOST_SETS];
    for (int set = 0; set < set_count; set++) sets[set] = below(4) ? below(size - end + 1) : size - end;
    int count = pz_common_bits_portable(pool, sets, set_count, first, end, expected);
    require(pz_common_bits(pool, sets, set_count, first, end, found) == count, "common_bits: how many");
    require(!memcmp(found, expected, count * sizeof *found), "common_bits: which");
    bits_found += count;
}

/* The compiler makes the NEON here, from one source for every CPU. So the other side tries one word at a time. */
static void compare_narrow_set(int term_count) {
    enum { CHUNKS = MOST_BLOCKS / PZ_CHUNK, SET_SIZE = 1 + CHUNKS * (1 + PZ_CHUNK), MOST_ROWS = 4 };
    const uint64_t *table = guarded(MOST_SETS * MOST_BLOCKS * sizeof *table);
    int64_t terms[MOST_SETS * (2 + MOST_ROWS) + 1] = {0};
    for (int64_t *term = terms; term_count--; term += 2 + term[0]) {
        term[0] = 1 + below(MOST_ROWS);
        term[1] = -below(2);
        for (int row = 0; row < term[0]; row++) term[2 + row] = MOST_BLOCKS * below(MOST_SETS);
    }
    uint64_t source[SET_SIZE] = {1}, target[SET_SIZE], expected[SET_SIZE] = {1};
    int size = 0;
    for (int first = 0; first < MOST_BLOCKS; first += PZ_CHUNK) {
        if (!below(3)) continue;
        uint64_t *chunk = source + source[0], *kept = expected + expected[0];
        int before = size;
        chunk[0] = kept[0] = first;
        for (int i = 0; i < PZ_CHUNK; i++) chunk[1 + i] = random_bits();
        for (int word = 0; word < 64 * PZ_CHUNK; word++) {
            int block = word / 64, passes = chunk[1 + block] >> word % 64 & 1;
            for (const int64_t *term = terms; term[0]; term += 2 + term[0]) {
                int is_in_a_row = 0;
                for (int row = 0; row < term[0]; row++)
                    is_in_a_row |= table[term[2 + row] + first + block] >> word % 64 & 1;
                passes &= is_in_a_row == !term[1];
            }
            kept[1 + block] |= (uint64_t)passes << word % 64;
            size += passes;
        }
        source[0] += 1 + PZ_CHUNK;
        if (size > before) expected[0] += 1 + PZ_CHUNK;
    }
    require(pz_narrow_set(source, target, table, terms) == size, "narrow_set: how many");
    require(!memcmp(target, expected, expected[0] * sizeof *target), "narrow_set: which");
}

static void compare_bit_counts(uint64_t mask) {
    int count = 0, lowest = 0, highest = 0;
    for (int position = 0; position < 64; position++) {
        if (!(mask >> position & 1)) continue;
        if (!count++) lowest = position;
        highest = position;
    }
    require(pz_popcount(mask) == count, "popcount");
    require(!mask || (pz_lowest_bit(mask) == lowest && pz_highest_bit(mask) == highest), "lowest and highest bit");
}

int main(void) {
    require(PZ_CHOOSE(1, pz_filter_words) == pz_filter_words_neon, "choosing NEON for filter_words");
    require(PZ_CHOOSE(1, pz_letters_used) == pz_letters_used_neon, "choosing NEON for letters_used");
    require(PZ_CHOOSE(1, pz_common_bits) == pz_common_bits_neon, "choosing NEON for common_bits");
    compare_bit_counts(0);
    compare_bit_counts(UINT64_MAX);
    for (int round = 0; round < ROUNDS; round++) {
        for (int length = 1; length <= MOST_LENGTH; length++)
            for (int letters = 1; letters <= MOST_LETTERS; letters++) compare_word_scans(length, letters);
        for (int set_count = 1; set_count <= MOST_SETS; set_count++)
            for (int end = 0; end <= MOST_BLOCKS; end += 8) compare_common_bits(set_count, end);
        for (int term_count = 0; term_count <= MOST_SETS; term_count++) compare_narrow_set(term_count);
        for (int shift = 0; shift < 64; shift++) compare_bit_counts(random_bits() << shift >> below(64));
    }
    require(words_kept && words_rejected && bits_found, "inputs of each kind");
    printf("%ld comparisons agree: %ld words kept, %ld rejected, %ld common bits\n", comparisons, words_kept,
           words_rejected, bits_found);
    return 0;
}
