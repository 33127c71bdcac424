/* The usual fast Boggle scorer, as a baseline: a trie with 26 pointers a node, and a recursive walk.

   boggle_trie WORDS BOARDS prints "words TAB points" for each 4x4 board, by the classic rules.
   A board is 16 letters on a line, and q is the Qu tile. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 4, CELLS = SIDE * SIDE };

struct trie {
    struct trie *next[26];
    int points;     /* 0 unless a word ends here. */
    int last_board; /* The last board on which that word was counted. */
};

static struct {
    int number, words, points;
    int tiles[CELLS];
    unsigned around[CELLS];
} board;

static int points_for(size_t length) {
    return length < 3 ? 0 : length < 5 ? 1 : length == 5 ? 2 : length == 6 ? 3 : length == 7 ? 5 : 11;
}

static void insert(struct trie *at, const char *word) {
    for (const char *letter = word; *letter; letter++) {
        if (*letter < 'a' || *letter > 'z') return;
        struct trie **slot = &at->next[*letter - 'a'];
        if (*letter == 'q' && *++letter != 'u') return;
        at = *slot ? *slot : (*slot = calloc(1, sizeof *at));
        if (!at) exit(2);
    }
    at->points = points_for(strlen(word));
}

static void extend(const struct trie *prefix, unsigned moves, unsigned unused) {
    for (; moves; moves &= moves - 1) {
        int cell = __builtin_ctz(moves);
        struct trie *longer = prefix->next[board.tiles[cell]];
        if (!longer) continue;
        if (longer->points && longer->last_board != board.number) {
            longer->last_board = board.number;
            board.words++;
            board.points += longer->points;
        }
        extend(longer, board.around[cell] & unused, unused & ~(1u << cell));
    }
}

int main(int count, char **arguments) {
    static struct trie root;
    char line[256];
    FILE *words = count == 3 ? fopen(arguments[1], "r") : NULL, *boards = words ? fopen(arguments[2], "r") : NULL;
    if (!boards) return 2;
    while (fgets(line, sizeof line, words)) {
        line[strcspn(line, "\r\n")] = '\0';
        insert(&root, line);
    }
    for (int cell = 0; cell < CELLS; cell++)
        for (int other = 0; other < CELLS; other++)
            if (other != cell && abs(cell / SIDE - other / SIDE) < 2 && abs(cell % SIDE - other % SIDE) < 2)
                board.around[cell] |= 1u << other;
    while (fgets(line, sizeof line, boards)) {
        for (int cell = 0; cell < CELLS; cell++) board.tiles[cell] = line[cell] - 'a';
        board.number++;
        board.words = board.points = 0;
        extend(&root, (1u << CELLS) - 1, (1u << CELLS) - 1);
        printf("%d\t%d\n", board.words, board.points);
    }
    return 0;
}
