"""The command with no subcommand, which serves the app."""

import argparse
import re
import socket
import sys
from pathlib import Path

lazy from streamlit.web.cli import main as streamlit

from infogain.errors import InputError
from infogain.words import quoted
lazy from infogain.cli.course import open_course


def _base_path(typed: str) -> str:
    """The path without its outer slashes. It may hold only characters that no browser or proxy rewrites."""
    path = typed.strip("/")
    if path and not all(re.fullmatch(r"[\w~-]+(\.[\w~-]+)*", part, re.ASCII) for part in path.split("/")):
        raise InputError(
            f"--base-path takes a path such as /infogain or /ml/week-2, not {quoted(typed)}. "
            "Its names may hold a to z, A to Z, digits, “-”, “_”, “~” and inner dots."
        )
    return path


def serve(options: argparse.Namespace) -> str:
    if options.course is not None:
        print(open_course(options.course), file=sys.stderr)
    base_path = _base_path(options.base_path)
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        socket.create_server((options.host, options.port), family=family).close()
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on {options.host}, port {options.port}: {error}. Try --port or --host."
        ) from None
    # A wheel carries the app inside the package; a checkout has it beside the package.
    package = Path(__file__).parent.parent
    app = next(path for path in (package / "_app" / "app.py", package.parent / "app.py") if path.exists())
    flags = {"server.address": options.host, "server.port": options.port, "server.baseUrlPath": base_path}
    streamlit(["run", str(app), *(f"--{flag}={value}" for flag, value in flags.items())])
    return ""
