def validate(text: Input) -> None:
    text.require(1 <= text.lines_left() <= @MAX_ROUNDS@, "expected 1 to @MAX_ROUNDS@ rounds")
    while text.lines_left():
        taken, *packets = text.numbers(1, @MAX_TAKE@)
        text.require(len(packets) > 0, "expected a packet")
        text.require(sum(packets) <= taken, "more cards are dropped than were taken")
