SCISSORS, PAPER = 1, 3


def validate(text: Input) -> None:
    [cases] = text.numbers(1, @MAX_CASES@, count=1)
    for _ in range(cases):
        [players] = text.numbers(@MIN_PLAYERS@, @MAX_PLAYERS@, count=1)
        text.numbers(SCISSORS, PAPER, count=players)
