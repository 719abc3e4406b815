/* The yardstick: Boggle solved the usual way, by recursion over a trie of pointers.
 *
 * Build with -DN=4 for 4x4 boards, or up to 6. Takes a word list as its argument and boards, a line each,
 * on standard input; prints each score. The tile q is Qu.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct trie {
    int worth;
    unsigned seen_on;
    struct trie *next[26];
};

#if N > 5
typedef unsigned long long cells;
#else
typedef unsigned cells;
#endif

static char tiles[64];
static unsigned turn;
static int total;

static void insert(struct trie *at, const char *word) {
    int letters = 0;
    for (; *word >= 'a' && *word <= 'z'; word++, letters++) {
        struct trie **slot = at->next + (*word - 'a');
        if (*word == 'q' && (letters++, *++word != 'u')) return;
        at = *slot ? *slot : (*slot = calloc(1, sizeof *at));
    }
    if (*word == '\n' || *word == '\r' || !*word)
        at->worth = letters > 7 ? 11 : "\0\0\0\1\1\2\3\5"[letters];
}

/* A function for each cell, with its neighbours known at compile time, as fast solvers have. */
typedef void walker(struct trie *, cells);
#define EACH_CELL(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) \
    X(14) X(15) X(16) X(17) X(18) X(19) X(20) X(21) X(22) X(23) X(24) X(25) X(26) \
    X(27) X(28) X(29) X(30) X(31) X(32) X(33) X(34) X(35)
#define DECLARE(cell) static walker from_##cell;
#define LIST(cell) from_##cell,
EACH_CELL(DECLARE)
static walker *const from[] = {EACH_CELL(LIST)};

#define TRY(y, x)                                                                  \
    if ((y) >= 0 && (y) < N && (x) >= 0 && (x) < N) {                              \
        const int to = ((y) * N + (x)) & (N > 5 ? 63 : 31);                        \
        if (!(taken & (cells)1 << to) && at->next[(int)tiles[to]])                 \
            from[to](at->next[(int)tiles[to]], taken | (cells)1 << to);            \
    }
#define TRY_ROW(y, x) TRY(y, x - 1) TRY(y, x) TRY(y, x + 1)
#define DEFINE(cell)                                                               \
    static void from_##cell(struct trie *at, cells taken) {                        \
        const int y = cell / N, x = cell % N;                                      \
        if (at->worth && at->seen_on != turn) at->seen_on = turn, total += at->worth; \
        TRY_ROW(y - 1, x) TRY(y, x - 1) TRY(y, x + 1) TRY_ROW(y + 1, x)            \
    }
EACH_CELL(DEFINE)

int main(int count, char **arguments) {
    static struct trie top;
    static char word[1024];
    FILE *list = count > 1 ? fopen(arguments[1], "r") : NULL;
    if (!list) return 2;
    while (fgets(word, sizeof word, list)) insert(&top, word);
    while (fgets(tiles, sizeof tiles, stdin)) {
        for (int i = 0; i < N * N; i++) tiles[i] -= 'a';
        turn++, total = 0;
        for (int i = 0; i < N * N; i++)
            if (top.next[(int)tiles[i]]) from[i](top.next[(int)tiles[i]], (cells)1 << i);
        printf("%d\n", total);
    }
    return 0;
}
