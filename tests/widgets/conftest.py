from random import Random

import pytest

from site_scripts.widgets import puzzles
from site_scripts.widgets.worksheets import versions


@pytest.fixture
def seeded_draws(monkeypatch):
    """Where a reader's press would draw at random, each draw gets the next of fixed seeds."""
    seeds = Random(0)

    def random_from(seed=None):
        return Random(seeds.random() if seed is None else seed)

    monkeypatch.setattr(versions, "Random", random_from)
    monkeypatch.setattr(puzzles, "seeded", random_from)
