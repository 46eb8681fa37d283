from itertools import accumulate

input()
prices = list(map(int, input().split()))
print(max(price - low for price, low in zip(prices[1:], accumulate(prices, min))))
