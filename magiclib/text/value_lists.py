"""The constant and the numbers to use in a grid, as people type them.

A list is first brought to *words*: one for each number, `TO` for whatever joins the ends of a
range, and `DOTS` for those that continue a pattern. English and French are read alike, since a
link keeps its fields when the page's language changes.
"""

from collections.abc import Sequence
from fractions import Fraction

from magiclib.algebra import Expression, Value, parse_expression
from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, exact
from magiclib.text.cells import LONGEST_CELL, is_number, parse_cell
from magiclib.text.characters import TIGHT_SPACE, plain_characters
from magiclib.text.progressions import (
    MAX_VALUES,
    continued,
    evenly_spaced,
    too_many_values,
    unclear_dots,
)
from magiclib.text.regex import Regex

_TO, _DOTS, _AND = "\N{RIGHTWARDS ARROW}", "\N{HORIZONTAL ELLIPSIS}", "&"
_LONGEST_LIST = MAX_VALUES * LONGEST_CELL
_BRACKETS = ("{}", "[]", "()")

_LATEX_DOTS = Regex(r"\\[lc]?dots\b", r"1, «\ldots», 9", r"\dot")
_LATEX_MARK = Regex(r"\$|\\(?=[{}])", r"«$»«\»{1«\»}«$»", r"\frac")
_OPENING_WORDS = Regex(
    r"(?i)\A(?:(?:the|all|whole|consecutive|odd|even|numbers|integers|from"
    r"|les|tous|nombres|entiers|consécutifs|(?:im)?pairs|de)\b[\s:]*+)++",
    "«From »1 to 9",
    "«les nombres pairs : »2, 4",
    "deux",
)
_PARITY = Regex(r"(?i)\b(?:(odd|impairs)|even|pairs)\b", "«odd», «pairs»", "paires")
_FULL_STOP = Regex(r"(?<!\.)\.\Z", "8 and 9«.»", "8, 9...")
_LETTER = r"[^\W\d²³¹⁰-⁹¼-¾⅐-⅞]"
_AND_WORD = Regex(rf"(?i)(?<!{_LETTER})(?:and|et)(?!{_LETTER})", "8 «and» 9 «ET»10", "sept")
_TO_WORD = Regex(
    rf"(?i)(?<!{_LETTER})(?:(?:up )?to|through|(?:jusqu')?à|(?<= )a(?= )|a(?=\d))(?!{_LETTER})",
    "1 «to» 9, 1«à»9, 1 «a» 9, 1 «jusqu'à» 9",
    "1 and 2a+1",
)
_NUMBER_END = r"[\d)²³¹⁰-⁹¼-¾⅐-⅞…]"
_DASH = Regex(rf"(?<={_NUMBER_END})(?:-| ++- ++)", "2«-»10 -4« - »4", "2 -10 1e-3 2^-1")
_TWO_DOTS = Regex(r"(?<![.,;])(?<![.,;] )\.\.(?!\.| ?[,;])", "3«..»13", "3...13 1, .., 9")
_ANY_DOTS = Regex(r"\.{2,}+|\.(?: \.){2,}+", "1«...»9 «. . .»", "1.5 .5")

_GROUPING_SPACE = Regex(
    rf"(?<=\d){TIGHT_SPACE}(?=\d{{3}}(?!\d))", f"1«{TIGHT_SPACE}»000{TIGHT_SPACE}20"
)
_SPACED_OPERATOR = Regex(r"(?<=\S) *+([×*^/]) *+", "2« × »3«^»2", "2 3")
_BETWEEN_WORDS = Regex(rf"[;\s{_AND}{_TO}{_DOTS}]++", "1«; »2,« … »3", "1,2")
_DECIMAL_WITH_COMMA = Regex(r"\(?[-+]?\d++,\d++\)?", "«-1,5»", "1,2,3", whole=True)
_IN_THOUSANDS = Regex(r"(?=.*,0\d)-?\d{1,3}(?:,\d{3})++", "«1,000,000»", "100,200,300", whole=True)
_COMMA_OF_A_LIST = Regex(
    rf"\A-?\d++,\d++,? *+{_DOTS}[^,]*+\Z|\A-?\d++,\d++,? *+{_DOTS} *+,[^,]*+\Z"
    rf"|{_TO} *+-?\d++,\d++ *+{_TO}",
    "«2,4…18»",
    "«2,4, …, 18»",
    "1«→4,6→»9",
    "0,5…8,5",
)
_ANY_COMMA = Regex(r"[,;]", "1«,»2«;»3", "1 2")
_LOOSE_COMMA = Regex(r";|(?<!\d),|,(?!\d)", "1,5«,» 2«;» 3", "1,5 2")
_BETWEEN_ITEMS = Regex(rf"[;\n\t{_AND}]|([{_TO}{_DOTS}])", "1«;»2 «&» 3«→»9", "1 1/2")
_ALL_HUNDREDS = Regex(r"\D*+(?:[1-9]\d\d(?:\D++|\Z))++", "«100 200; 300»", "100 000", whole=True)
_POWER = Regex(r"(\d++)(?:\^|\*\*)\(?(-?\d++)\)?", "«2^-3»", "2^3×5", whole=True)
_RAISED = Regex(r"[⁻²³¹⁰⁴-⁹]++", "10«⁻²»", "10-2")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def parse_constant(text: str) -> Value | None:
    """A constant, which may have letters or powers; `None` if the text is empty or `?`.

    >>> parse_constant("-3/2"), parse_constant("2^6"), parse_constant("3a"), parse_constant("?")
    (Fraction(-3, 2), 64, 3*a, None)
    """
    if text.strip() in ("", "?"):
        return None
    value = _value(text)
    # In a cell, a stray letter or dash is a hole. Here it is a slip that must not go unseen.
    if value is None or (isinstance(value, Expression) and value.lone_letter):
        raise _not_a_number(text)
    return value


def parse_values(text: str) -> list[Exact]:
    """The numbers of a list, which may have ranges in steps of 1, or dots that continue it.

    A comma separates numbers, except that where something else does, a lone comma between
    digits is a decimal mark.

    >>> parse_values("-2..2"), parse_values("de 1 à 3"), parse_values("0,5; 2")
    ([-2, -1, 0, 1, 2], [1, 2, 3], [Fraction(1, 2), 2])
    >>> parse_values("3, 6, ..., 15"), parse_values("{1-3, 7 and 9}")
    ([3, 6, 9, 12, 15], [1, 2, 3, 7, 9])
    """
    if len(text) > _LONGEST_LIST:
        raise too_many_values()
    words = _words(_marked(text))
    try:
        values = _values(words, _parity(text))
    except MagicError as error:
        if error.code != "not-a-number":
            raise
        values = None
    if not values:
        text = excerpt(text.strip())
        message = (
            f"{text!r} is neither a range in steps of 1, such as -4..4, "
            "nor a list of numbers, such as 2, 4, ..., 18."
        )
        raise MagicError("unreadable-values", message, text=text)
    if len(values) > MAX_VALUES:
        raise too_many_values()
    return values


def commas_separate(text: str) -> bool:
    """Whether every comma of a list parts two numbers, so that none marks decimals or thousands.

    >>> [commas_separate(text) for text in ("100,200,300", "1,2,...,9", "0,5; 1", "1,500 to 1,508")]
    [True, True, False, False]
    """
    return _commas_separate(_marked(text[:_LONGEST_LIST]))


def _marked(text: str) -> str:
    """A list without what surrounds it, and with one character for each kind of joint."""
    text = _LATEX_MARK.sub("", _LATEX_DOTS.sub("...", plain_characters(text))).strip()
    text = _FULL_STOP.sub("", _OPENING_WORDS.sub("", text)) if ". ." not in text[-3:] else text
    if any(mark in text for mark in " ,;\n"):
        text = _GROUPING_SPACE.sub("", text)
    text = text.replace(TIGHT_SPACE, " ").strip()
    if text[:1] + text[-1:] in _BRACKETS and text[0] not in text[1:]:
        text = text[1:-1].strip()
    text = _TO_WORD.sub(_TO, _AND_WORD.sub(_AND, text))
    # After two numbers or more, as in 2,4..18, the only dots of a list continue it.
    if text.count("..") > 1 or not _ANY_DOTS.search(text) or _starts_with_its_dots(text):
        text = _TWO_DOTS.sub(_TO, text)
    text = _ANY_DOTS.sub(_DOTS, text)
    pieces = _DASH.split(text, maxsplit=2 * MAX_VALUES)
    # Ranges are parted from one another. Dashes with only a number between them part a list.
    chained = any(not _BETWEEN_WORDS.search(piece.strip(f" {_DOTS}")) for piece in pieces[1:-1])
    ranges = any("," in piece for piece in pieces[1:-1]) and "," not in pieces[0]
    return _SPACED_OPERATOR.sub(r"\1", (";" if chained and not ranges else _TO).join(pieces))


def _starts_with_its_dots(text: str) -> bool:
    before, _, after = text.partition("..")
    return is_number(before.strip()) and ("," not in before or "," in after)


def _commas_separate(text: str) -> bool:
    words = [word.strip(",") for word in _BETWEEN_WORDS.split(text, maxsplit=4 * MAX_VALUES)]
    return (
        sum(map(bool, words)) < 2
        or _COMMA_OF_A_LIST.search(text) is not None
        or any(
            "," in word
            and not (_DECIMAL_WITH_COMMA.fullmatch(word) or _IN_THOUSANDS.fullmatch(word))
            for word in words
        )
    )


def _words(text: str) -> list[str]:
    text = (_ANY_COMMA if _commas_separate(text) else _LOOSE_COMMA).sub(";", text)
    items = [item.strip() for item in _BETWEEN_ITEMS.sub(r"\n\1\n", text).split("\n")]
    items = list(filter(None, items))
    if len(items) > 2 * MAX_VALUES:
        raise too_many_values()
    # Where punctuation parts the numbers, a space may be inside one: 1 1/2, or 1 000.
    punctuated = ";" in text or _TO in text
    if not punctuated or not all(item in (_TO, _DOTS) or is_number(item) for item in items):
        return " ".join(items).split(maxsplit=2 * MAX_VALUES)
    return " ".join(items).split() if _ALL_HUNDREDS.fullmatch(text) else items


def _parity(text: str) -> int | None:
    """The remainder by 2 of the numbers, if the list says that they are odd or even."""
    word = _PARITY.search(text)
    return int(word[1] is not None) if word else None


def _values(words: list[str], parity: int | None) -> list[Exact] | None:
    if len(words) > 2 * MAX_VALUES:
        raise too_many_values()
    if _DOTS in words and words[1:] != [_DOTS, words[-1]]:
        return _with_dots(words)
    words = [_TO if word == _DOTS else word for word in words]
    if _TO in words[:1] + words[-1:] or (_TO, _TO) in zip(words, words[2:], strict=False):
        return None
    values: list[Exact] = []
    for index, word in enumerate(words):
        if word == _TO:
            if not (between := _range(words[index - 1], words[index + 1], parity)):
                return None
            values += between
        elif _TO not in words[max(index - 1, 0) : index + 2]:
            values.append(_number(word))
        if len(values) > MAX_VALUES:
            raise too_many_values()
    return values


def _range(first: str, last: str, parity: int | None) -> list[Exact] | None:
    if (powers := _powers([first], [last])) is not None:
        return powers
    low, high = sorted((_number(first), _number(last)))
    if parity is None:
        return evenly_spaced(low, high, 1)
    if low.denominator != 1 or high.denominator != 1:
        return None
    return evenly_spaced(low + (low - parity) % 2, high - (high - parity) % 2, 2)


def _with_dots(words: list[str]) -> list[Exact]:
    cut = words.index(_DOTS)
    before, after = words[:cut], words[cut + 1 :]
    numbers = [_number(word) for word in words if word not in (_TO, _DOTS)]
    if not numbers:
        return []
    if len(numbers) < len(words) - 1:
        raise unclear_dots()
    if not before or not after:
        message = "Dots need the first number before them and the last one after: 2, 4, ..., 18."
        raise MagicError("dots-without-an-end", message)
    return _powers(before, after) or continued(numbers[:cut], numbers[cut:])


def _powers(before: Sequence[str], after: Sequence[str]) -> list[Exact] | None:
    """Where all are written as powers, the pattern is in the part that changes: 1², 2², …, 9²."""
    words = [*before, *after]
    found = [_POWER.fullmatch(_RAISED.sub(r"^\g<0>", word).translate(_LOWERED)) for word in words]
    if not all(found):
        return None
    for word in words:
        _number(word)  # Bounds all the powers between them.
    bases, exponents = ([int(power[part]) for power in found if power] for part in (1, 2))
    cut = len(before)
    if len(set(bases)) == 1:
        return [_power(bases[0], e) for e in continued(exponents[:cut], exponents[cut:])]
    if len(set(exponents)) == 1:
        return [_power(base, exponents[0]) for base in continued(bases[:cut], bases[cut:])]
    return None


def _power(base: Exact, exponent: Exact) -> Exact:
    return exact(Fraction(base) ** int(exponent))


def _number(word: str) -> Exact:
    value = _value(word)
    if value is None or isinstance(value, Expression):
        raise _not_a_number(word)
    return value


def _value(word: str) -> Value | None:
    try:
        return parse_cell(word)
    except MagicError as error:
        if error.code != "not-a-number":
            raise
    return parse_expression(word)


def _not_a_number(word: str) -> MagicError:
    text = excerpt(word.strip())
    return MagicError("not-a-number", f"{text!r} is not a number.", text=text)
