def validate(text: Input) -> None:
    plates = int(text.line(r"([1-9][0-9]{0,8}) (everyone|here)")[1])
    text.require(plates <= @MAX_PLATES@ and plates % @STEP@ == 0, "expected a multiple of @STEP@, up to @MAX_PLATES@")
    text.line(f"[RB]{{{plates}}}")
    # This line is for the interactor alone: how it plays while it is lost, and a seed.
    if text.lines_left():
        text.line(r"opponent (level|random|adjacent|opposite|mixed) (0|[1-9][0-9]{0,9})")
