# Wrong: it may sell before it buys.
input()
prices = list(map(int, input().split()))
print(max(prices) - min(prices))
