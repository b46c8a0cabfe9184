"""What puzzles on screen and on paper share: their kind, their rules in words, their board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from magiclib.algebra import Notation
from magiclib.exact import Exact
from magiclib.puzzles.making import LEVELS, NUMBERS
from magiclib.puzzles.puzzle import ORDERS
from site_scripts.engine.request import Request
from site_scripts.locales import Locale

KIND_DEFAULTS = {"order": "3", "numbers": "whole", "level": "1"}
KIND_CHOICES = {"order": ORDERS, "numbers": NUMBERS, "level": LEVELS}


@dataclass(frozen=True)
class Kind:
    """A kind of puzzle, as `make_puzzle` takes it and the `kind_controls` macro shows it."""

    order: int
    numbers: str
    level: int

    @property
    def choices(self) -> Mapping[str, Iterable[object]]:
        return KIND_CHOICES

    def locale(self, say: Locale) -> Locale:
        """The locale for this kind's boards and sentences, in which fractions stay fractions."""
        fractions = Locale(say.language, notation=Notation(fractions=True))
        return fractions if self.numbers == "fraction" else say

    def name(self, say: Locale) -> str:
        """As in "4 × 4, decimals, level 2"."""
        numbers = say(f"puzzle-sheet.numbers.{self.numbers}", last=self.order**2)
        numbers = numbers[:1].lower() + numbers[1:]
        return say("puzzle-sheet.name", order=self.order, numbers=numbers, level=self.level)

    def approach(self, say: Locale) -> str:
        """What this level asks of the solver."""
        case = "only-fit" if (self.numbers, self.level) == ("normal", 3) else self.level
        return say(f"puzzle-sheet.approach.{case}")

    def rules(self, say: Locale, constant: Exact | None = None) -> str:
        """The rules that a puzzle states, with its constant if it gives one.

        >>> Kind(3, "whole", 1).rules(Locale("en"), 24)
        'Fill the empty cells so that every row, every column and both diagonals add up to 24.'
        """
        say = self.locale(say)
        case = "same-sum" if constant is None else "given-sum"
        sentences = [say(f"puzzle-sheet.rules.{case}", constant=constant)]
        if self.numbers == "normal":
            sentences.append(say("puzzle-sheet.rules.each-once", last=self.order**2))
        return " ".join(sentences)


def read_kind(request: Request) -> Kind:
    """The kind in the fields `order`, `numbers` and `level`."""
    return Kind(
        request.whole("order", ORDERS[0], ORDERS[-1]),
        request.choice("numbers", NUMBERS),
        request.whole("level", LEVELS[0], LEVELS[-1]),
    )
