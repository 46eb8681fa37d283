"""Runs a Python program once for each request, in a child forked from this process.

Usage: runner.py MAIN. docs/warm-runners.md has the protocol.

The parent never runs the program, so each child begins as a new interpreter
would. Only modules that are built into the interpreter are imported here: any
other would be one that a fresh run does not have.
"""

import _thread
import atexit
import gc
import posix
import sys
from _io import BufferedRandom, BufferedReader, BufferedWriter, BytesIO, FileIO, StringIO, TextIOWrapper

REQUESTS, REPLIES = 3, 4
UNSURE = -1
SIGKILL = 9
FILES = (TextIOWrapper, BufferedWriter, BufferedRandom, FileIO)

Module, Function = type(sys), type(lambda: None)
Code = type((lambda: None).__code__)

# With one of these names a program can tell that it was forked, or outlast its run.
REVEALING = frozenset("""
    _getframe currentframe f_back inspect print_stack extract_stack format_stack walk_stack settrace setprofile
    orig_argv __loader__ get_objects get_referrers get_count get_freeze_count getrusage getppid getpgrp getsid
    hash __hash__ fork forkpty system popen posix_spawn subprocess multiprocessing ctypes fcntl
""".split())

# Importing one of these prints nothing, reads no input and starts no thread.
# random seeds itself anew in each child.
PLAIN_MODULES = frozenset("""
    array bisect cmath collections copy dataclasses datetime decimal enum fractions functools heapq io itertools
    json math operator os pprint queue random re statistics string threading time typing
""".split())


def all_code(code: Code) -> "list[Code]":
    """Returns code and every function and class within it."""
    found = [code]
    for outer in found:
        found += [inner for inner in outer.co_consts if isinstance(inner, Code)]
    return found


def may_make_sets(codes: "list[Code]", names: "set[str]") -> bool:
    """The order of a set of strings follows the hash seed, which a child cannot choose anew."""

    def operations(code: Code) -> "set[int]":
        return set(code.co_code[::2])

    def needed_for(expression: str, beyond: str) -> "set[int]":
        return operations(compile(expression, "", "eval")) - operations(compile(beyond, "", "eval"))

    def may_combine_views(code: Code) -> bool:  # as in a.keys() & b.keys()
        return "keys" in code.co_names or "items" in code.co_names

    building = needed_for("{a}", "[a]")
    return bool(names & {"set", "frozenset", "eval", "exec"}) or any(
        operations(code) & building or may_combine_views(code) or frozenset in map(type, code.co_consts) for code in codes
    )


def import_ahead(source: bytes) -> None:
    """Imports the plain modules that the program's own unindented lines import."""
    for line in source.decode("latin-1").splitlines():
        words = line.partition("#")[0].partition(";")[0].replace(",", " ").split()
        if line.startswith(("import ", "from ")):
            for name in words[1:2] if words[0] == "from" else words[1:]:
                if name in PLAIN_MODULES:
                    __import__(name)


def hide_frames(count: int) -> None:
    """Keeps this file's frames from counting towards the limit on recursion."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    shown = get_limit()

    def setrecursionlimit(limit: int, /) -> None:
        nonlocal shown
        set_limit(limit)  # raises what a fresh run would
        shown = get_limit()
        set_limit(min(shown + count, 2**31 - 1))

    setrecursionlimit(shown)
    sys.setrecursionlimit, sys.getrecursionlimit = setrecursionlimit, lambda: shown


def new_main(path: str) -> Module:
    """Makes the module __main__ as the interpreter does for a script."""
    main = Module("__main__")
    main.__loader__ = type(__loader__)("__main__", path)
    if "__annotations__" in globals():
        main.__annotations__ = {}
    vars(main).update(__builtins__=__builtins__, __file__=path, __cached__=None)
    return main


def read_request() -> "list[str]":
    """Returns the arguments of the next run."""
    request = b""
    while not request.endswith(b"\n"):
        request += posix.read(REQUESTS, 65536) or posix._exit(0)
    return [bytes.fromhex(word).decode("utf-8", "surrogateescape") for word in request.decode().split(",")[:-1]]


def serve(shares_seed: bool) -> "list[str]":
    """Returns only in a child, with its arguments."""
    gc.freeze()  # a child's collector then leaves the parent's pages alone
    posix.write(REPLIES, b"ready %d\n" % shares_seed)
    while True:
        args = read_request()
        child = posix.fork()
        if child == 0:
            posix.close(REQUESTS)
            posix.close(REPLIES)
            return args
        _, status, used = posix.wait4(child, 0)
        code = posix.WEXITSTATUS(status) if posix.WIFEXITED(status) else UNSURE
        posix.write(REPLIES, b"%d %d %d 0\n" % (code, (used.ru_utime + used.ru_stime) * 1e6, used.ru_maxrss))


def to_finalize() -> "list[object]":
    """Returns the program's objects that could write something when they are freed."""
    made = gc.get_objects()
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")} - {BufferedReader, BytesIO, StringIO}
    found = [thing for thing in made if type(thing) in kinds] if kinds else []
    return [thing for thing in found if type(thing) not in FILES or not thing.closed and thing.writable()]


def leave_quickly(status: int, exit_handlers: int) -> None:
    """Skips the interpreter's shutdown, which costs more than a small case. Returns if that would show."""
    try:
        if not _thread._count() and atexit._ncallbacks() == exit_handlers and sys.stdout is sys.__stdout__:
            left = to_finalize()
            if not left:
                for stream in sys.stdout, sys.stderr:
                    if not stream.closed:
                        stream.flush()
                posix._exit(status)
            if any(type(thing) in FILES for thing in left):
                # Whether a file that was left open is flushed depends on when the collector last ran.
                posix.kill(posix.getpid(), SIGKILL)
    except Exception:  # the shutdown will meet it again, and report it
        pass
    gc.unfreeze()


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    codes = all_code(code)
    names = {name.partition(".")[0] for inner in codes for name in inner.co_names}
    if sys.implementation.name != "cpython" or names & REVEALING:
        return
    sys.path[0] = path.rpartition("/")[0]
    import_ahead(source)
    # Another thread has none of our frames, and must not be given room for them.
    if not names & {"threading", "_thread", "concurrent", "asyncio"}:
        hide_frames(2)
    exit_handlers = atexit._ncallbacks()

    sys.argv = [path, *serve(may_make_sets(codes, names))]
    module = sys.modules["__main__"] = new_main(path)
    status = 0
    try:
        Function(code, vars(module))()
    except SystemExit as leaving:
        if leaving.code is None or type(leaving.code) is int and 0 <= leaving.code < 256:
            leave_quickly(leaving.code or 0, exit_handlers)
        raise
    except BaseException as error:
        status, error.__traceback__ = 1, error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
    leave_quickly(status, exit_handlers)
    sys.exit(status)


main(sys.argv[1])
