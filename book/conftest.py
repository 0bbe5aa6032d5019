"""Settings for `pytest --nbval book`, which checks the chapters as `dicebook build` does."""

from typing import Any

from dicebook_site.nbval_settings import pytest_collectstart, pytest_runtest_setup

__all__ = ["pytest_collectstart", "pytest_runtest_setup"]


def pytest_runtest_call(item: Any) -> None:
    """Before a notebook's first cell, load the build's extension, which seeds `random`."""
    if getattr(item, "cell_num", None) == 0:
        item.parent.kernel.kc.execute("%load_ext dicebook_site.validate.nbval_kernel", silent=True)
