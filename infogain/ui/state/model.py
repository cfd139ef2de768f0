"""The base of all state, and the kinds of value that it holds. One rule checks a link, a widget and a tab's copy."""

from collections.abc import Callable, Collection

from pydantic import BaseModel, BeforeValidator, ConfigDict, PrivateAttr, ValidationError

from infogain.errors import InputError
from infogain.teaching.numbers import parse_number
from infogain.ui.state.memo import Memo
from infogain.words import listed, plain, quoted


class Model(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    def change(self, name: str, value: object) -> None:
        """Set a field or a property, or raise InputError and leave it as it was."""
        try:
            setattr(self, name, value)
        except ValidationError as error:
            raise InputError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


class Remembering(Model):
    _memo: Memo = PrivateAttr(default_factory=Memo)

    @property
    def memo(self) -> Memo:
        return self._memo


def one_of(options: Collection[str]) -> BeforeValidator:
    def parse(value: object) -> str:
        if (text := str(value).lower()) not in options:
            raise InputError(f"{quoted(value)} is not one of {listed(list(options), most=12)}.")
        return text

    return BeforeValidator(parse)


def whole_number(value: object, most: int, least: int = 0) -> int:
    text = plain(value)
    if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
        raise InputError(f"{quoted(text)} is not a whole number from {least} to {most:,}.")
    return int(text)


def whole(most: int = 10**9, least: int = 0) -> BeforeValidator:
    return BeforeValidator(lambda value: whole_number(value, most, least))


def up_to(most: float, least: float = 0) -> BeforeValidator:
    def parse(value: object) -> float:
        if not least <= (number := value if isinstance(value, float) else float(parse_number(str(value)))) <= most:
            raise InputError(f"{quoted(value)} is not a number from {least} to {most:,}.")
        return number

    return BeforeValidator(parse)


def accepted_by(check: Callable[[str], object]) -> BeforeValidator:
    """Keeps the text as it is, once check accepts it."""

    def parse(value: object) -> str:
        check(str(value))
        return str(value)

    return BeforeValidator(parse)


def _flag(value: object) -> bool:
    if (text := str(value).lower()) not in ("true", "false", "1", "0"):
        raise InputError(f"{quoted(value)} is neither true nor false.")
    return text in ("true", "1")


FLAG = BeforeValidator(_flag)
