"""Case files and mail samples are other people's data, so they live in a `shared` folder beside the checkout."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"{name} is not in a 'shared' folder beside the checkout")
    return path
