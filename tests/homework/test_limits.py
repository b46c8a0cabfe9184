import pytest

from magiclib import MagicError, explain
from magiclib.algebra import parse_expression
from site_scripts.locales import LANGUAGES, Locale

EMPTY = "? ? ? / ? ? ? / ? ? ?"


def refusal(call, *arguments, **options):
    with pytest.raises(MagicError) as caught:
        call(*arguments, **options)
    assert all(Locale(language).error(caught.value) for language in LANGUAGES)
    return caught.value.code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("9^9^9^9", "bad-exponent"),
        ("(a+b+c)^999", "bad-exponent"),
        ("(a+b+c)^300", "expression-too-large"),
        ("x^25", "expression-too-large"),
        ("((9^99)^99)^99", "number-too-long"),
        ("2^x", "bad-exponent"),
        ("+".join("abcdfghjkmnpq"), "too-many-letters"),
        ("√2", "root-in-cell"),
        ("x^(1/2)", "root-in-cell"),
        ("1/(x+1)", "division-by-sum"),
        ("a/2b", "ambiguous-division"),
        ("abc", "not-a-number"),
        ("1O", "not-a-number"),
        ("l5", "not-a-number"),
        ("x/0", "not-a-number"),
        ("(" * 50 + "x" + ")" * 50, "not-a-number"),
        ("__import__('os')", "not-a-number"),
    ],
    ids=lambda text: text[:16],
)
def test_a_cell_past_a_limit_is_refused_with_its_cause(text, code):
    assert refusal(parse_expression, text) == code
    in_a_grid = refusal(explain, [[text, 1, None], [None] * 3, [None] * 3])
    assert in_a_grid == {"not-a-number": "cell-not-a-number"}.get(code, code)


@pytest.mark.parametrize(
    ("problem", "options", "code"),
    [
        ("x^2 ? ? / ? 3 ? / ? ? 2", {"constant": 9}, "equation-out-of-reach"),
        ("? ? ? / ? ? 2 / ? 3 ?", {"operation": "product"}, "root-needed"),
        (EMPTY, {"operation": "product", "constant": 10}, "root-needed"),
        ("0 ? ? / ? 3 ? / ? ? ?", {"operation": "product"}, "zero-in-product"),
        ("x+1 ? ? / ? 2 ? / 3 ? ?", {"operation": "product"}, "product-of-sums"),
        ("2x ? ? / ? ? ? / ? ? ?", {"values": "1..9"}, "letters-left-with-values"),
        (EMPTY, {"operation": "product", "having": "bimagic"}, "property-of-product"),
        (EMPTY, {"operation": "product", "values": "1..200"}, "too-many-factors"),
        (EMPTY, {"values": "1..1000000000"}, "values-past-limit"),
        ([["2x"] + [None] * 10] * 11, {}, "order-too-large"),
        ([[None] * 26] * 26, {}, "order-too-large"),
    ],
)
def test_what_is_out_of_reach_is_said(problem, options, code):
    assert refusal(explain, problem, **options) == code
