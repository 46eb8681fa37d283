# Wrong: it never takes a loss.
input()
best, low = 0, 10**9
for price in map(int, input().split()):
    low = min(low, price)
    best = max(best, price - low)
print(best)
