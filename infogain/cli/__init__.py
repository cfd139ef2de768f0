"""The infogain command."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable

from infogain.cli import commands
from infogain.cli.arguments import parser, spelt
from infogain.cli.serving import serve
from infogain.errors import InputError, Option
from infogain.render.escape import one_line

COMMANDS: dict[str | None, Callable[[Namespace], str | bytes]]
COMMANDS = {None: serve, "score": commands.score, "tree": commands.tree, "practice": commands.practice}


def main(argv: list[str] | None = None) -> int:
    try:
        options = parser().parse_args(argv)
        return _write(COMMANDS[options.command](options))
    except InputError as error:
        advice = f" The option for that is {spelt(Option(error.remedy))}." if error.remedy else ""
        return _fail(error.cause + advice)
    except MemoryError:
        return _fail("The table needs more memory than there is. Use a sample of its rows.")
    except KeyboardInterrupt:
        return 130


def _fail(message: str, status: int = 2) -> int:
    print(f"infogain: {one_line(message)}", file=sys.stderr)
    return status


def _write(output: str | bytes) -> int:
    if not sys.stdout:
        return _fail("Standard output is closed, so there is nowhere to write the result.", status=1)
    rest = memoryview(output.encode(errors="replace") if isinstance(output, str) else output)
    try:
        while rest:  # Unbuffered, a write to a full disk takes what fits and raises nothing.
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would flush again as it exits.
        if not isinstance(error, BrokenPipeError):  # A broken pipe is a reader, such as head, that has had enough.
            return _fail(f"The output is cut short: {error.strerror}.", status=1)
    return 0
