// Simulates what "mix overhand --packet 2 --passes 100" does: 10000 decks, parted
// at each gap on the toss of a coin, with their kept pairs counted after each pass.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { DECKS = 10000, CARDS = 52, PASSES = 100 };

static uint16_t decks[DECKS][CARDS];

static uint64_t toss64(void) {
	static uint64_t state = 88172645463325252u;
	state ^= state << 13;
	state ^= state >> 7;
	return state ^= state << 17;
}

static void shuffle(uint16_t *deck) {
	uint16_t hand[CARDS];
	memcpy(hand, deck, sizeof hand);
	uint64_t ends = toss64() | 1ull << (CARDS - 1);
	for (int start = 0; start < CARDS;) {
		int size = __builtin_ctzll(ends >> start) + 1;
		memcpy(deck + CARDS - start - size, hand + start, size * sizeof *hand);
		start += size;
	}
}

int main(void) {
	for (int d = 0; d < DECKS; d++)
		for (int i = 0; i < CARDS; i++) decks[d][i] = i;
	for (int pass = 0; pass < PASSES; pass++) {
		long kept = 0;
		for (int d = 0; d < DECKS; d++) {
			shuffle(decks[d]);
			for (int i = 1; i < CARDS; i++) kept += decks[d][i] == decks[d][i - 1] + 1;
		}
		printf("%ld\n", kept);
	}
}
