def solution(scores, k):
    best = 0
    total = sum(scores[:k])
    for i in range(k, len(scores)):
        best = max(best, total)
        total += scores[i] - scores[i - k]
    print("last total", total)
    return max(best, total)
