# Written for a site that calls solution() itself.
# Smallest: 2 numbers
def solution(cards):
    return "koosaga" if any(cards.count(card) % 2 for card in set(cards)) else "cubelover"
