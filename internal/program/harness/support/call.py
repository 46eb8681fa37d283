def simpan_call(function: "object") -> None:
    # The user's source may have given these names to things of its own.
    import json
    from builtins import hasattr, open, type

    def stand_in(value: "object") -> "object":
        return value.tolist() if hasattr(value, "tolist") else {"simpan_type": type(value).__name__}

    with open(0, "rb", closefd=False) as given:
        arguments = [json.loads(line) for line in given]
    result = json.dumps(function(*arguments), default=stand_in, skipkeys=True)
    with open("simpan_result", "w") as file:
        file.write(result)
