"""The command with no subcommand, which serves the app."""

import argparse
import socket
from pathlib import Path

from infogain.errors import InputError


def serve(options: argparse.Namespace) -> str:
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        socket.create_server((options.host, options.port), family=family).close()
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on {options.host}, port {options.port}: {error}. Try --port or --host."
        ) from None
    from streamlit.web.cli import main as streamlit  # Slow to load, and only this needs it.

    # A wheel carries the app inside the package; a checkout has it beside the package.
    package = Path(__file__).parent.parent
    app = next(path for path in (package / "_app" / "app.py", package.parent / "app.py") if path.exists())
    # With no name to print, Streamlit would ask an outside service for this machine's address.
    name = socket.gethostname() if options.host in ("0.0.0.0", "::") else options.host
    flags = {"server.address": options.host, "server.port": options.port, "browser.serverAddress": name}
    streamlit(["run", str(app), *(f"--{flag}={value}" for flag, value in flags.items())])
    return ""
