# On equal cards the higher number goes through.
# Smallest: 6 numbers
def play(numbers):
    if len(numbers) == 1:
        return numbers[0]
    half = (len(numbers) + 1) // 2
    a, b = play(numbers[:half]), play(numbers[half:])
    return a if (cards[a] - cards[b]) % 3 == 1 else b


for case in range(int(input())):
    n, cards = int(input()), list(map(int, input().split()))
    print(f"#{case + 1} {play(range(n)) + 1}")
