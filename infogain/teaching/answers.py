"""An answer as a student types it: a number, or the sum that gives it. The text is parsed, never run."""

import math
import re
from dataclasses import dataclass

from infogain.core.measures import log2
from infogain.errors import InputError
from infogain.teaching.chance import UNITS, binary_entropy
from infogain.teaching.numbers import parse_number, plain_signs
from infogain.words import quoted

NUMBER = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,3})?%?"
TOKEN = re.compile(rf"{NUMBER}|log(?:10|2)|[a-z]+|\S", re.ASCII)
SIGNS = str.maketrans("×·⋅∙x÷[]{}", "*****/()()")
LOGS = {"log2": "bits", "lg": "bits", "ln": "nats", "log": "bans", "log10": "bans"}
LONGEST, DEEPEST = 500, 30


@dataclass(frozen=True)
class Answer:
    value: float
    decimals: int  # The precision that it claims. A sum or a fraction is taken to claim three decimals.
    is_rough: bool = False  # Whether it is a sum of numbers with two decimals.


def parse_answer(text: str) -> Answer:
    """Read what follows the last equals sign, less any words and units around it.

    >>> parse_answer("H ≈ 0,954 bits.")
    Answer(value=0.954, decimals=3, is_rough=False)
    >>> parse_answer("1 − 1/2 log₂(2)").value
    0.5
    """
    if len(text) > LONGEST:
        raise InputError(f"The answer is over {LONGEST} characters long. Type only its result.")
    last = re.split(r"[=≈≃:]|\bis\b", plain_signs(text).rstrip("=≈ "))[-1]
    bare = re.sub(r"^(?:[~∼ ]|about|approx\.?)+|(?:(?:bit|nat)s?(?:/[a-z]+)?|[.,;!?… ])+$", "", last)
    bare = re.sub(r"\b(?:np|math)\.|_", "", re.sub(r"log_?\{(\d+)\}", r"log\1", bare)).translate(SIGNS)
    tokens = TOKEN.findall(bare)
    if "log" in tokens and not re.search(r"/ *log[( ]+2\b", bare):  # Divided by log 2, any base will do.
        raise InputError("Say which logarithm that is: log2, ln or log10.")
    try:
        value = _Sum(tokens).whole()
    except ArithmeticError, ValueError:
        raise InputError(
            f"{quoted(text.strip())} cannot be read. Type a number such as 0.375, or a sum such as 1 - 3/4*0.918."
        ) from None
    if not (lone := re.fullmatch(rf"[-+]? *({NUMBER})", bare)):
        return Answer(value, 3, is_rough=max(map(len, re.findall(r"[.,](\d+)", bare)), default=0) == 2)
    digits, _, exponent = lone[1].rstrip("%").partition("e")
    return Answer(value, len(re.split("[.,]", digits + ".")[1]) - int(exponent or 0) + 2 * bare.endswith("%"))


class _Sum:
    """A sum is made of products, and a product of factors. Each method takes its own tokens from the front."""

    def __init__(self, tokens: list[str]) -> None:
        self.waiting, self.depth, self.last = ["", *reversed(tokens)], 0, ""

    def whole(self) -> float:
        value = self.sum()
        if self.waiting != [""] or not math.isfinite(value):
            raise ValueError
        return value

    def take(self, *tokens: str) -> str:
        """The next token, if it is one of these or none are named."""
        if tokens and self.waiting[-1] not in tokens:
            return ""
        self.last = self.waiting.pop()
        return self.last

    def is_factor_next(self) -> bool:
        """Whether a factor follows with no times sign before it, as in 3/8 log2(8/3) or (4/8)0.811."""
        return self.waiting[-1] in ("(", "h", *LOGS) or (self.last == ")" and self.waiting[-1][:1].isdigit())

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() * (-1 if sign == "-" else 1)
        return value

    def product(self) -> float:
        value = self.factor()
        while (sign := self.take("*", "/")) or self.is_factor_next():
            value = value / self.factor() if sign == "/" else value * self.factor()
        return value

    def factor(self) -> float:
        token, self.depth = self.take(), self.depth + 1
        if self.depth > DEEPEST:
            raise ValueError
        if token in ("+", "-"):
            value = self.factor() * (-1 if token == "-" else 1)
        elif token == "(":
            value = self.sum()
            if not self.take(")"):
                raise ValueError
        elif token in LOGS:
            value = float(log2(self.argument())) * UNITS[LOGS[token]]
        elif token == "h":  # H(p) is the binary entropy, as the lookup table writes it.
            value = binary_entropy(self.argument())
        else:
            value = float(parse_number(token))
            value = math.pow(value, self.factor()) if self.take("^") else value
        self.depth -= 1
        return value

    def argument(self) -> float:
        """The argument of a logarithm or of H. In log2 3/8, that is the whole fraction."""
        value = self.factor()
        if self.last != ")" and self.waiting[-1] == "/" and self.waiting[-2][:1].isdigit():
            self.take()
            value /= self.factor()
        if value < 0:
            raise ValueError
        return value
