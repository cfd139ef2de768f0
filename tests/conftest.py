import pytest
from hypothesis import settings

from infogain.cli import main

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def run(capsys):
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())
