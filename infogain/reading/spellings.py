"""When two cells are the same value, and when a cell is no value at all."""

import pyarrow as pa
import pyarrow.compute as pc

SHEET_ERRORS = ("#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", "#spill!", "#calc!")
USUAL_GAPS = ("NA", "N/A", "NaN", "NULL", "?", "-")
MISSING_WORDS = frozenset({"", "<na>", *map(str.lower, USUAL_GAPS), *SHEET_ERRORS})


def trimmed(words: pa.Array) -> pa.Array:
    """Without the spaces and the pair of quotes around them."""
    words = pc.utf8_trim(pc.utf8_trim_whitespace(words), "\ufeff\u200b")
    if pc.any(pc.match_substring_regex(words, "^[\"'“‘„]")).as_py():
        words = pc.replace_substring_regex(words, r"""(?s)^["'“‘„]\s*(.*?)\s*["'”’“]$""", r"\1")
    return words


def folded(words: pa.Array) -> pa.Array:
    """The form in which trimmed words are compared: one letter case, one Unicode form."""
    if pc.all(pc.string_is_ascii(words)).as_py():
        return pc.ascii_lower(words)
    return pc.utf8_lower(pc.utf8_upper(pc.utf8_normalize(words, "NFKC")))
