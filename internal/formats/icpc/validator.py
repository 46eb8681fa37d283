#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal test, down to its spacing, and with 43 if not."""

import re
import sys
from typing import List, Match, Optional


class Input:
    """A test, read line by line. Whatever is illegal ends the program."""

    def __init__(self, data: bytes) -> None:
        *self.lines, rest = data.decode("latin-1").split("\n")
        self.read = 0
        self.require(rest == "", "the last line has no line feed")

    def require(self, legal: bool, fault: str) -> None:
        if not legal:
            print(f"line {max(self.read, 1)}: {fault}", file=sys.stderr)
            sys.exit(43)

    def lines_left(self) -> int:
        return len(self.lines) - self.read

    def line(self, pattern: str) -> Match[str]:
        self.require(self.lines_left() > 0, "expected another line")
        self.read += 1
        match = re.fullmatch(pattern, self.lines[self.read - 1])
        self.require(match is not None, f"expected {pattern}")
        assert match
        return match

    def numbers(self, low: int, high: int, count: Optional[int] = None) -> List[int]:
        number = "(?:0|-?[1-9][0-9]{0,18})"
        values = [int(word) for word in self.line(f"{number}(?: {number})*")[0].split()]
        self.require(count in (None, len(values)), f"found {len(values)} numbers, expected {count}")
        self.require(low <= min(values) and max(values) <= high, f"expected numbers from {low} to {high}")
        return values


# The game's own validate(text) goes here.


test = Input(sys.stdin.buffer.read())
validate(test)
test.require(test.lines_left() == 0, "expected no more lines")
sys.exit(42)
