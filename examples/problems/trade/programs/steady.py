input()
low, *later = map(int, input().split())
best = later[0] - low
for price in later:
    best, low = max(best, price - low), min(low, price)
print(best)
