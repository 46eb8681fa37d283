def winner(cards, i, j):
    if i == j:
        return i
    middle = (i + j) // 2
    left, right = winner(cards, i, middle), winner(cards, middle + 1, j)
    return right if cards[right] == cards[left] % 3 + 1 else left


for case in range(1, int(input()) + 1):
    n = int(input())
    print(f"#{case}", winner([0, *map(int, input().split())], 1, n))
