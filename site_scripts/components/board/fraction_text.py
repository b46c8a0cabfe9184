"""Fractions in a sentence, found so that the page can stack them."""

import re


def split_at_fractions(sentence: str) -> list[str]:
    """A sentence for the `stacked` macro: text, numerator, denominator, text, and so on.

    >>> split_at_fractions("It makes 15/4.")
    ['It makes ', '15', '4', '.']
    """
    return re.split(r"(\d+)/(\d+)", sentence)
