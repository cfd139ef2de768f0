"""Orange's .tab format: under the names come a row of types and a row of roles, or each name begins with its own."""

import re
from itertools import zip_longest

from infogain.reading.cells import Reading
from infogain.reading.dialect import Record
from infogain.reading.table import Declared

KINDS = dict.fromkeys(["continuous", "c", "numeric", "n"], "number")
KINDS |= dict.fromkeys(["discrete", "d", "categorical", "string", "s", "text", "time", "t"], "category")
ROLES = {"class": "class", "meta": "meta", "ignore": "ignore", "weight": "weight"}
ROLES |= {role[0]: role for role in ROLES}
PREFIX = re.compile(r"(?!#)([cmiw]?)([CDTS]?)#(.+)")


def declarations(head: list[Record], separator: str) -> list[Declared]:
    """What the second and third rows say of each column. Empty if they are ordinary rows."""
    if len(head) < 3:
        return []
    names, types, flags = ([cell.strip() for cell in record.cells] for record in head[:3])
    roles = [[word for word in _words(cell) if "=" not in word] for cell in flags]  # key=value is a remark.
    words = [word for each in roles for word in each]
    # A type may also be the list of a category's values.
    if not (all(each in KINDS or " " in each or not each for each in types) and all(word in ROLES for word in words)):
        return []
    # Single letters could as well be data, so something more must give the format away.
    has_types = any(each in KINDS and (len(each) > 1 or separator == "\t") for each in types)
    if "class" not in words and not (has_types and len(words) < len(names)):
        return []
    columns = zip_longest(names, types[: len(names)], roles[: len(names)], fillvalue="")
    return [_declared(kind, [ROLES[word] for word in role]) for _, kind, role in columns]


def prefixed(names: list[str]) -> tuple[list[str], list[Declared]]:
    """The short form, such as cD#survived. The names come back without their prefixes."""
    found = [PREFIX.match(name) for name in names]
    if not any(each and each[1] and each[2] for each in found):  # C#version alone could be a name.
        return names, []
    parts = [each.groups() if each else ("", "", name) for name, each in zip(names, found, strict=True)]
    declared = [_declared(kind.lower(), [ROLES[role]] if role else []) for role, kind, _ in parts]
    return [name for _, _, name in parts], declared


def _words(cell: str) -> list[str]:
    return re.findall(r"(?:\\ |\S)+", cell)


def _declared(kind: str, roles: list[str]) -> Declared:
    reading = Reading.of_values(_words(kind)) if " " in kind else Reading(KINDS.get(kind))
    return Declared(reading, next(iter(roles), ""))
