"""An answer as a student types it: a number, or the sum that gives it. The text is parsed, never run."""

import math
import re
from dataclasses import dataclass

from infogain.core.errors import InputError
from infogain.core.measures import UNITS, log2
from infogain.core.words import quoted
from infogain.teaching.numbers import parse_number, plain_signs

NUMBER = r"(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,3})?%?"
TOKEN = re.compile(rf"{NUMBER}|log_?(?:10|2)|[a-z]+|\S", re.ASCII)
SIGNS = str.maketrans("×·⋅∙x÷[]{}", "*****/()()")
LOGS = {"log2": "bits", "ln": "nats", "log10": "bans"}
LONGEST, DEEPEST = 500, 30


@dataclass(frozen=True)
class Answer:
    value: float
    decimals: int  # The precision that it claims. A sum or a fraction is taken to claim three decimals.


def parse_answer(text: str) -> Answer:
    """
    >>> parse_answer("H ≈ 0,954 bits.")
    Answer(value=0.954, decimals=3)
    >>> parse_answer("1 − 1/2 log₂(2)").value
    0.5
    """
    if len(text) > LONGEST:
        raise InputError(f"The answer is over {LONGEST} characters long. Type only its result.")
    last = re.split("[=≈≃:]", plain_signs(text).rstrip("=≈ "))[-1]
    bare = re.sub(r"^(?:[~∼ ]|about|approx\.?)+|(?:bits?|[.,;!… ])+$", "", last).translate(SIGNS)
    tokens = TOKEN.findall(bare)
    if "log" in tokens:
        raise InputError("Say which logarithm that is: log2, ln or log10.")
    try:
        value = _Sum(tokens).whole()
    except (ArithmeticError, ValueError):
        raise InputError(
            f"{quoted(text.strip())} cannot be read. Type a number such as 0.375, or a sum such as 1 - 3/4*0.918."
        ) from None
    if not (lone := re.fullmatch(rf"[-+]? *({NUMBER})", bare)):
        return Answer(value, 3)
    digits, _, exponent = lone[1].rstrip("%").partition("e")
    return Answer(value, len(re.split("[.,]", digits + ".")[1]) - int(exponent or 0) + 2 * bare.endswith("%"))


class _Sum:
    """A sum is made of products, and a product of factors. Each method takes its own tokens from the front."""

    def __init__(self, tokens: list[str]) -> None:
        self.waiting, self.depth = ["", *reversed(tokens)], 0

    def whole(self) -> float:
        value = self.sum()
        if self.waiting != [""] or not math.isfinite(value):
            raise ValueError
        return value

    def take(self, *tokens: str) -> str:
        return self.waiting.pop() if self.waiting[-1] in tokens else ""

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() * (-1 if sign == "-" else 1)
        return value

    def product(self) -> float:
        value = self.factor()
        while (sign := self.take("*", "/")) or self.waiting[-1].startswith(("(", "l")):  # As in 3/8 log2(8/3).
            value = value / self.factor() if sign == "/" else value * self.factor()
        return value

    def factor(self) -> float:
        token, self.depth = self.waiting.pop(), self.depth + 1
        if self.depth > DEEPEST:
            raise ValueError
        if token in ("+", "-"):
            value = self.factor() * (-1 if token == "-" else 1)
        elif token == "(":
            value = self.sum()
            if not self.take(")"):
                raise ValueError
        elif unit := LOGS.get(token.replace("_", "")):
            if (argument := self.factor()) < 0:
                raise ValueError
            value = float(log2(argument)) * UNITS[unit]
        else:
            value = float(parse_number(token))
        self.depth -= 1
        return value
