"""Reads widgets through the page contract."""

import re

from playwright.sync_api import expect


def widget(page, name):
    return page.locator(f'[data-widget="{name}"]').first


def settle(root, state="ready"):
    """Wait until a widget is in this state, and return it."""
    expect(root).to_have_attribute("data-state", state)
    return root


def values(root):
    """The exact numbers of a widget's first square, as rows of text."""
    return root.locator("table:has([data-cell]) tbody").first.evaluate(
        """body => [...body.rows].map(
            row => [...row.querySelectorAll('[data-cell]')].map(cell => cell.dataset.value))"""
    )


def as_text(rows):
    return [["" if value is None else str(value) for value in row] for row in rows]


def cell(root, row, column):
    return root.locator(f'[data-cell="{row},{column}"]').first


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def printed_pages(page, paper):
    """How many pages the browser prints, on `"A4"` or `"Letter"`."""
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def visible_text(page):
    return " ".join(page.locator("body").inner_text().split())


def class_marks(page, count):
    """Each pupil's marks, once there are this many."""
    expect(page.locator("[data-exercise][data-mark]")).to_have_count(count, timeout=90_000)
    settle(widget(page, "marking"))
    return page.locator("tbody tr:has([data-pupil])").evaluate_all(
        """rows => Object.fromEntries(rows.map(row => [row.cells[0].textContent,
            [...row.querySelectorAll("[data-mark]")].map(cell => cell.dataset.mark).join(" ")]))"""
    )
