def validate(text: Input) -> None:
    [cards] = text.numbers(1, @MAX_CARDS@, count=1)
    text.numbers(1, @MAX_NUMBER@, count=cards)
