#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal test, down to its spacing, and with 43 if not.

simpan wrote it from a shape. The shape's own part is at the end.
"""

import re
import sys
from collections import Counter
from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple, Union

# A number is counted in units of its last decimal place.
Value = Union[int, str]
Span = Tuple[int, int]
# An expression is given a position in its lists, or None for their newest values.
Expression = Callable[[Optional[int]], Any]


class Illegal(Exception):
    """The input breaks the shape."""


class Outside(Illegal):
    """An expression looks past the end of a list or a word."""


def require(legal: object, fault: str) -> None:
    if not legal:
        raise Illegal(fault)


class Text:
    """The input, and how far it has been read."""

    def __init__(self, data: bytes) -> None:
        self.text = data.decode("latin-1")
        self.at = 0
        self.joint = 0  # just after a sign such as "[", where no space goes
        self.end = len(self.text.rstrip())

    def at_line_start(self) -> bool:
        return self.at == 0 or self.text[self.at - 1] == "\n"

    def take(self, wanted: str) -> None:
        if not self.text.startswith(wanted, self.at):
            raise Illegal(f"found {self.text[self.at:self.at + 20]!r}, expected {wanted!r}")
        self.at += len(wanted)

    def space(self) -> None:
        if self.at != self.joint and not self.at_line_start():
            self.take(" ")

    def mark(self, signs: str) -> None:
        self.take(signs)
        self.joint = self.at

    def ahead(self, pattern: "re.Pattern[str]") -> str:
        match = pattern.match(self.text, self.at)
        return match.group(1) if match else ""


NEXT_WORD = re.compile(r"[ \n]*([^ \n]+)")
NEXT_SIGN = re.compile(r" *([^ \n])")
NUMBER = re.compile(r"-?[0-9]{1,40}")


class Node:
    """A part of the shape. It keeps where each of its instances began, among all its elements."""

    def __init__(self, number: int, *body: Any, count: Optional[Expression] = None, is_open: bool = False, ends_line: bool = False,
                 until: str = "", closer: str = "", followers: int = -1, marks: Tuple[str, str, str, bool] = ("", "", "", False)) -> None:
        nodes[number] = self
        self.body, self.count, self.is_open, self.ends_line, self.until, self.closer = body, count, is_open, ends_line, until, closer
        self.opening, self.between, self.closing, self.joined = marks
        # What is left on the line, if that is more than the values that follow this list.
        self.surplus = re.compile(r"((?: *[^ \n]+(?![^ \n])){%d})" % (followers + 1)) if followers >= 0 else None
        self.starts: List[int] = []
        self.values: List[Value] = []
        self.size = self.done = self.position = 0

    def start(self, instance: int) -> int:
        return self.starts[instance] if instance < len(self.starts) else self.size

    def read(self, text: Text) -> None:
        self.starts.append(self.size)
        self.done = 0
        if self.opening:
            if not self.joined:
                text.space()
            text.mark(self.opening)
        if self.count is None:
            self.element(text)
        else:
            self.elements(text, *self.count(None))
        if self.closing:
            text.take(self.closing)
            text.joint = 0
        if self.ends_line or self.until:
            text.take(self.until + "\n")

    def elements(self, text: Text, least: int, most: int) -> None:
        least = max(least, 1 if self.ends_line and self.is_open and text.at_line_start() else 0)
        require(least <= most, "no count is possible")
        while self.has_more(text) if self.is_open else self.done < least:
            require(self.done < most, "too many values or lines")
            if self.done and self.between:
                text.mark(self.between)
            self.element(text)
            self.done += 1
        require(self.done >= least, "too few values or lines")

    def has_more(self, text: Text) -> bool:
        if self.until:
            return not text.text.startswith(self.until + "\n", text.at)
        if self.closing.strip():
            return text.ahead(NEXT_SIGN) not in ("", self.closing.strip()[0])
        if self.closer:
            return text.ahead(NEXT_WORD) not in ("", self.closer)
        return text.ahead(self.surplus) != "" if self.surplus else text.at < text.end

    def element(self, text: Text) -> None:
        self.size += 1
        began = text.at
        for part in self.body:
            part.read(text)
        if self.is_open:
            first = text.text[began:text.at].lstrip("\n").partition("\n")[0]
            require(first and first.strip(" ") != self.until, "a round looks like the end")


class Either(Node):
    def element(self, text: Text) -> None:
        self.size += 1
        opener = text.ahead(NEXT_WORD)
        for block in self.body:
            block.starts.append(block.size)
        chosen = [block for block in self.body if block.body[0].literal == opener]
        require(chosen, f"no line starts with {opener[:20]!r}")
        chosen[0].element(text)


class Field(Node):
    def __init__(self, number: int, name: str, ranges: Sequence[Expression] = (), patterns: Sequence[Any] = (), literal: str = "",
                 places: int = 0, width: int = 0, stops: str = " ", indented: bool = False, padded: bool = False,
                 guards: Sequence["Where"] = (), **layout: Any) -> None:
        super().__init__(number, **layout)
        self.name, self.ranges, self.patterns, self.literal, self.guards = name, ranges, patterns, literal, guards
        self.places, self.width, self.indented, self.padded = places, width, indented, padded
        self.token = re.compile("([^\n%s][^\n%s]*)" % (" " if stops else "", re.escape(stops)))

    def element(self, text: Text) -> None:
        text.space()
        token = text.ahead(self.token)
        value = self.number(token)
        if value is None:
            if not self.is_word(token):
                raise Illegal(f"found {token[:20]!r}, expected {self.name}")
            value = token
        text.at += len(token)
        self.values.append(value)
        self.size += 1
        for guard in self.guards:
            guard.read(text)

    def number(self, token: str) -> Optional[int]:
        digits = token.replace(".", "", 1)
        if not self.ranges or not NUMBER.fullmatch(digits):
            return None
        value = int(digits)
        exact = str(abs(value))
        if self.places:
            exact = exact.zfill(self.places + 1)
            exact = exact[:-self.places] + "." + exact[-self.places:]
        if token == "-" * (value < 0) + exact.zfill(self.width):
            for span in self.ranges:
                low, high = attempt(span)
                if low <= value <= high:
                    return value
        return None

    def is_word(self, token: str) -> bool:
        if not self.patterns or not token.strip(" ") or token[0] == " " and not self.indented or token[-1] == " " and not self.padded:
            return False
        ends = after_options(self.patterns, token, [(0, 0)])
        return token == self.literal or bool(ends) and ends[-1][1] == len(token)


class Where:
    """A condition. With a path, it holds at every position of those nodes at which it looks only inside its lists."""

    def __init__(self, source: str, holds: Expression, length: Optional[Callable[[], int]] = None,
                 path: Sequence[int] = (), of_letters: bool = False) -> None:
        self.source, self.holds, self.length, self.path, self.of_letters = source, holds, length, path, of_letters

    def read(self, text: Text) -> None:
        if self.path:
            legal = self.holds_within(0, len(nodes[self.path[0]].starts) - 1, first(self.path))
        else:
            legal = all(map(self.holds, range(self.length()))) if self.length else self.holds(None)
        if not legal:
            raise Illegal("expected " + self.source)

    def holds_within(self, depth: int, instance: int, origin: int) -> bool:
        node, innermost = nodes[self.path[depth]], depth == len(self.path) - 1
        start = node.start(instance)
        elements: Sequence[int] = range(start, node.start(instance + 1))
        if innermost and self.of_letters:
            elements = [start] * len(spelling(node.values[start]))
        for node.position, element in enumerate(elements, 1):
            try:
                if not (self.holds(element - origin) if innermost else self.holds_within(depth + 1, element, origin)):
                    return False
            except Outside:
                pass
        return True


nodes: Dict[int, Node] = {}
known: Dict[int, Tuple[List[Span], Any]] = {}

# Words. All the offsets that a pattern can reach are followed at once, as ascending spans.


def merge(spans: List[Span]) -> List[Span]:
    merged: List[Span] = []
    for low, high in sorted(spans):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(merged[-1][1], high))
        else:
            merged.append((low, high))
    return merged


def after_options(patterns: Sequence[Any], word: str, starts: List[Span]) -> List[Span]:
    ends: List[Span] = []
    for pattern in patterns:
        offsets = starts
        for piece, count in pattern:
            least, most = attempt(count)
            after = after_group if isinstance(piece, list) else after_letters
            offsets = after(piece, max(least, 0), most, word, offsets) if offsets and max(least, 0) <= most else []
        ends += offsets
    return merge(ends)


def letters(alphabet: str) -> "re.Pattern[str]":
    return re.compile("[%s]*" % re.escape(alphabet))


def after_letters(run: Any, least: int, most: int, word: str, starts: List[Span]) -> List[Span]:
    ends, end = [], 0
    for low, high in starts:
        for start in range(low, high + 1):
            end = run.match(word, max(end, start), min(start + most, len(word))).end()
            if end - start >= least:
                ends.append((start + least, end))
    return merge(ends)


def after_group(options: Any, least: int, most: int, word: str, offsets: List[Span]) -> List[Span]:
    ends: List[Span] = []
    for done in range(most + 1):
        further = after_options(options, word, offsets)
        if done >= least or further == offsets:
            ends += offsets
        if further == offsets or not further:
            break
        offsets = further
    return merge(ends)


# Expressions. A path is the finished nodes down to a field, whose values there are a list.


def attempt(span: Expression) -> Span:
    try:
        return span(None)
    except Illegal:
        return 1, 0


def first(path: Sequence[int]) -> int:
    start = len(nodes[path[0]].starts) - 1
    for number in path:
        start = nodes[number].start(start)
    return start


def listed(path: Sequence[int]) -> List[Value]:
    return nodes[path[-1]].values[first(path):]


def size(path: Sequence[int]) -> int:
    return nodes[path[-1]].size - first(path)


def look(values: Sequence[Any], start: int, end: int, i: int) -> Any:
    if not 1 <= i <= end - start:
        raise Outside("an expression looks outside a list")
    return values[start + i - 1]


def newest(number: int) -> Value:
    values = nodes[number].values
    require(values, "a list is empty")
    return values[-1]


def item(path: Sequence[int], i: int) -> Value:
    return look(nodes[path[-1]].values, first(path), nodes[path[-1]].size, i)


def at(path: Sequence[int], k: Optional[int]) -> Value:
    return newest(path[-1]) if k is None else item(path, k + 1)


def cell(path: Sequence[int], i: int, j: int) -> Value:
    field = nodes[path[-1]]
    row = look(range(len(field.starts)), first(path[:-1]), len(field.starts), i)
    return look(field.values, field.start(row), field.start(row + 1), j)


def spelling(value: Value) -> str:
    return value if isinstance(value, str) else ""


def letter(word: Value, i: int) -> str:
    return look(spelling(word), 0, len(spelling(word)), i)


def entry(values: List[int], k: Optional[int]) -> int:
    return look(values, 0, len(values), len(values) if k is None else k + 1)


def order(value: Value) -> Tuple[str, int]:
    return (value, 0) if isinstance(value, str) else ("", value)


def same(*lengths: int) -> int:
    require(len(set(lengths)) == 1, "lists differ in length")
    return lengths[0]


def rows(*lists: List[Any]) -> List[Any]:
    same(*map(len, lists))
    return list(zip(*lists))


def once(slot: int, uses: Sequence[int], work: Callable[[], Any]) -> Any:
    """Keeps a result about whole lists until they change, so that a long repeat may name it."""
    state = [(len(nodes[number].starts), nodes[number].size) for number in uses]
    if slot not in known or known[slot][0] != state:
        try:
            known[slot] = state, work()
        except Outside as fault:
            raise Illegal(str(fault)) from None
    return known[slot][1]


def fit(number: int) -> int:
    require(-2**63 <= number < 2**63, "an expression passes 64 bits")
    return number


def remainder(a: int, b: int) -> int:
    require(b, "an expression divides by zero")
    return a % abs(b)


def quotient(a: int, b: int) -> int:
    return fit((a - remainder(a, b)) // b)


def power(base: int, exponent: int) -> int:
    require(exponent >= 0, "an exponent is negative")
    return fit(base ** min(exponent, 64 + exponent % 2))


def prime(number: int, unit: int) -> bool:
    """Miller and Rabin's test, which these bases make exact within 64 bits."""
    n, bases = number // unit, (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if number % unit or n < 2 or any(n % base == 0 for base in bases):
        return number % unit == 0 and n in bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(pow(base, odd, n) == 1 or any(pow(base, odd << r, n) == n - 1 for r in range(twos)) for base in bases)


def total(values: List[int]) -> int:
    result = 0
    for value in values:
        result = fit(result + value)
    return result


def filled(values: List[int]) -> List[int]:
    require(values, "a list is empty")
    return values


def count(values: List[Value], wanted: Value) -> int:
    return sum(spelling(value).count(wanted) for value in values) if isinstance(wanted, str) else values.count(wanted)


def occurs(values: List[Value]) -> List[int]:
    times = Counter(values)
    return [times[value] for value in values]


def degree(u: List[int], v: List[int]) -> List[int]:
    return list(Counter(end for edge in rows(u, v) for end in edge).values())


def distinct(*lists: List[Value]) -> bool:
    return len(set(rows(*lists))) == len(lists[0])


def ascending(values: List[Value]) -> bool:
    return all(order(a) <= order(b) for a, b in zip(values, values[1:]))


def increasing(values: List[Value]) -> bool:
    return ascending(values) and distinct(values)


def balanced(word: List[str]) -> bool:
    waiting = []
    for sign in word:
        if sign in "([{<":
            waiting.append(")]}>"["([{<".index(sign)])
        elif sign in ")]}>" and (not waiting or waiting.pop() != sign):
            return False
    return not waiting


def symmetric(values: List[Any]) -> bool:
    grid = values
    if values and not isinstance(values[0], str):
        side = int(len(values) ** 0.5 + 0.5)
        grid = [values[i:i + side] for i in range(0, len(values), side)]
    return all(len(row) == len(grid) for row in grid) and all(row[j] == grid[j][i] for i, row in enumerate(grid) for j in range(i))


def components(edges: List[Span]) -> Span:
    """Counts the vertices on edges, and the pieces that they form."""
    leader = {end: end for edge in edges for end in edge}

    def find(vertex: int) -> int:
        while leader[vertex] != vertex:
            leader[vertex] = leader[leader[vertex]]
            vertex = leader[vertex]
        return vertex

    for u, v in edges:
        leader[find(u)] = find(v)
    return len(leader), sum(vertex == leader[vertex] for vertex in leader)


def tree(u: List[int], v: List[int]) -> bool:
    vertices, pieces = components(rows(u, v))
    return pieces <= 1 and len(u) == vertices - pieces


def connected(u: List[int], v: List[int], wanted: int) -> bool:
    vertices, pieces = components(rows(u, v))
    return pieces == 1 and vertices == wanted or vertices == 0 and wanted <= 1


def simple(u: List[int], v: List[int]) -> bool:
    return len({(min(a, b), max(a, b)) for a, b in rows(u, v) if a != b}) == len(u)


def acyclic(u: List[int], v: List[int]) -> bool:
    incoming = Counter(v)
    arrows: Dict[int, List[int]] = {end: [] for end in u + v}
    for a, b in rows(u, v):
        arrows[a].append(b)
    free = [vertex for vertex in arrows if not incoming[vertex]]
    for vertex in free:
        for other in arrows[vertex]:
            incoming[other] -= 1
            if not incoming[other]:
                free.append(other)
    return len(free) == len(arrows)


def binary(origin: int, *lists: List[int]) -> bool:
    """Takes the vertices, unless they count up from origin, and then their left and right children."""
    vertices = lists[0] if len(lists) == 3 else list(range(origin, origin + len(lists[0])))
    least = min(vertices, default=0)
    edges = [(vertex, child) for vertex, *children in rows(vertices, *lists[-2:]) for child in children if child >= least]
    parents, children = [edge[0] for edge in edges], [edge[1] for edge in edges]
    is_whole = distinct(vertices) and distinct(children) and set(children) <= set(vertices) and len(edges) == max(len(vertices) - 1, 0)
    return is_whole and tree(parents, children)


def fault_in(data: bytes) -> str:
    """Says what is wrong with an input, or nothing."""
    text = Text(data)
    known.clear()
    try:
        shape().read(text)
        require(text.at == len(data), "expected no more")
    except Illegal as fault:
        return "line %d: %s" % (text.text.count("\n", 0, text.at) + 1, fault)
    return ""


# The shape goes here.


if __name__ == "__main__":
    found = fault_in(sys.stdin.buffer.read())
    print(found, end="", file=sys.stderr)
    sys.exit(43 if found else 42)
