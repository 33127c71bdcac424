/* Estimates what a proof too large for `optimize --prove` would cost, from a sample of its jobs.
 *
 *     proof_sample WORDS WIDTH HEIGHT NEED SAMPLES SEED CELL...
 *
 * A job gives tiles to all but the last ten CELLs, which is as many as a term holds. Its tiles are drawn by their
 * frequency, and it is searched as the kernel does, under classic rules. Each line has a job's chance, its terms, and
 * the seconds of the merge that would make its list and of the search below. */
#include "puzzlecli/boggle/optimize/proof/term_intrinsics.h"

#include <stdio.h>
#include <time.h>

enum { OPEN = 10, LETTERS = 26 };
static struct node { int next[LETTERS + 1], points; } *trie;
static struct term { uint64_t key; int word, used; } *found;
static int nodes = 1, width, height, need, fixed[16], shifts[16], parts[OPEN + 1][32][32], bounds[OPEN + 1][32];
static int64_t count, starts[OPEN + 1][33];
static uint64_t *terms;

static void walk(int cell, int node, int used, uint64_t key) {
    for (int digit = fixed[cell] ? fixed[cell] : 1; digit <= (fixed[cell] ? fixed[cell] : LETTERS); digit++) {
        int next = trie[node].next[digit], now = used | 1 << cell;
        uint64_t longer = fixed[cell] ? key : key | (uint64_t)digit << shifts[cell];
        if (!next) continue;
        if (trie[next].points) found[count++] = (struct term){longer | trie[next].points, next, now};
        for (int y = cell / width - 1; y <= cell / width + 1; y++)
            for (int x = cell % width - 1; x <= cell % width + 1; x++)
                if (y >= 0 && y < height && x >= 0 && x < width && !(now >> (y * width + x) & 1))
                    walk(y * width + x, next, now, longer);
    }
}

static int compare(const void *one, const void *other) {
    const struct term *a = one, *b = other;
    return a->key != b->key ? (a->key < b->key ? -1 : 1) : a->word != b->word ? a->word - b->word : a->used - b->used;
}

static const uint64_t *from(const uint64_t *list, int64_t size, uint64_t least) {
    while (size) {
        int64_t half = size / 2;
        if (list[half] < least) list += half + 1, size -= half + 1;
        else size = half;
    }
    return list;
}

/* Makes the list of a level, which is the number of open cells that are decided, and searches below it. */
static void search(int level, const uint64_t *one, int64_t ones, const uint64_t *other, int64_t others, int tile) {
    int shift = PZ_POINT_BITS + 5 * (OPEN - 1 - level);
    int64_t *at = starts[level];
    uint64_t offset = level ? (uint64_t)tile << (shift + 5) : 0;
    for (int digit = 0; digit <= LETTERS; digit++) {
        uint64_t base = (uint64_t)digit << shift;
        int *part = parts[level][digit], most = 0;
        at[digit + 1] = at[digit], bounds[level][digit] = -need;
        if (level && digit && bounds[level][0] + parts[level - 1][0][digit] + parts[level - 1][tile][digit] < need) continue;
        at[digit + 1] += pz_merge_terms(from(one, ones, base), from(other, others, base + offset), offset, base,
                                        shift - 5, terms + at[digit], part);
        for (int next = 1; next <= LETTERS; next++) most = part[next] > most ? part[next] : most;
        bounds[level][digit] = part[0] + most;
    }
    for (int digit = 1; digit <= LETTERS && level < OPEN - 2; digit++)
        if (bounds[level][0] + bounds[level][digit] >= need) {
            starts[level + 1][0] = at[LETTERS + 1] + 1;
            search(level + 1, terms + at[0], at[1] - at[0], terms + at[digit], at[digit + 1] - at[digit], digit);
        }
}

int main(int argc, char **argv) {
    static const int points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
    double weights[LETTERS + 1] = {0}, total = 0;
    char word[100];
    FILE *file = fopen(argv[1], "r");
    width = atoi(argv[2]), height = atoi(argv[3]), need = atoi(argv[4]), srand(atoi(argv[6]));
    trie = calloc(4 << 20, sizeof *trie), found = malloc(sizeof *found << 28), terms = malloc(8ul << 29);
    while (fscanf(file, "%99s", word) == 1) {
        int node = 0, length = strlen(word), at = 0;
        for (; at < length && (word[at] != 'q' || word[at + 1] == 'u'); at += 1 + (word[at] == 'q')) {
            int digit = word[at] - 'a' + 1;
            node = trie[node].next[digit] ? trie[node].next[digit] : (trie[node].next[digit] = nodes++);
            weights[digit]++, total++;
        }
        if (at == length) trie[node].points = points[length < 8 ? length : 8];
    }
    for (int sample = atoi(argv[5]); sample--;) {
        double chance = 1;
        for (int depth = 0; depth < argc - 7; depth++) {
            int cell = atoi(argv[7 + depth]), digit = 1;
            shifts[cell] = PZ_POINT_BITS + 5 * (argc - 8 - depth);
            if (depth >= argc - 7 - OPEN) continue;
            for (double draw = total * rand() / (RAND_MAX + 1.0); (draw -= weights[digit]) > 0;) digit++;
            fixed[cell] = digit, chance *= weights[digit] / total;
        }
        int64_t size = count = 0;
        for (int cell = 0; cell < width * height; cell++) walk(cell, 0, 0, 0);
        qsort(found, count, sizeof *found, compare);
        for (int64_t index = 0; index < count; index++)
            if (!size || (terms[size - 1] ^ found[index].key) > PZ_MOST_POINTS) terms[size++] = found[index].key;
            else if (compare(found + index - 1, found + index)) terms[size - 1] += found[index].key & PZ_MOST_POINTS;
        terms[size] = PZ_END, starts[0][0] = size + 1;
        clock_t began = clock();
        search(0, terms, size, terms + size, 0, 0);
        printf("%g %ld %g\n", chance, (long)size, (double)(clock() - began) / CLOCKS_PER_SEC);
        fflush(stdout);
    }
}
