# Looks only at how often the largest number occurs.
# Smallest: 4 numbers
input()
cards = list(map(int, input().split()))
print("koosaga" if cards.count(max(cards)) % 2 else "cubelover")
