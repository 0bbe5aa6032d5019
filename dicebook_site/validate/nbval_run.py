"""Run one notebook under nbval, and write what each cell gave as JSON.

Started as `python -m dicebook_site.validate.nbval_run NOTEBOOK REPORT compare|record`. The pages are made
from this report, so they show the very outputs that were validated.
"""

import json
import os
import re
import signal
import sys
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from dicebook_site import nbval_settings

_KERNEL_CONFIG = """
c.InlineBackend.figure_formats = ["svg"]
c.InlineBackend.rc = {"svg.hashsalt": "dicebook"}
c.HistoryManager.enabled = False
c.InteractiveShellApp.extensions = ["dicebook_site.validate.nbval_kernel"]
c.InteractiveShellApp.reraise_ipython_extension_failures = True
"""


class _Recorder:
    """A pytest plugin that keeps the outputs and the first failure."""

    def __init__(self, compare: bool) -> None:
        self.compare = compare
        self.report: dict[str, Any] = {"outputs": [], "failure": None}

    def pytest_runtest_setup(self, item: Any) -> None:
        if not self.compare:
            item.options["check"] = False

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, Any]:
        result = yield
        if call.when == "call":
            self.report["outputs"].append(item.test_outputs or [])
        if result.failed and not self.report["failure"]:
            errors = [out for out in item.test_outputs or [] if out["output_type"] == "error"]
            self.report["failure"] = {
                "started": call.when != "setup",
                "cell": item.cell_num,
                "error": f"{errors[0]['ename']}: {errors[0]['evalue']}" if errors else None,
                "differs": bool(getattr(item, "comparison_traceback", None)),
                "detail": re.sub(r"\x1b\[[\d;]*m", "", result.longreprtext),
            }
        return result


def _main(notebook: str, report: Path, mode: str) -> None:
    signal.signal(signal.SIGINT, lambda *_: None)  # on Ctrl+C, `execute` ends this process and its kernel
    tempfile.tempdir = str(report.parent)
    # Empty settings of our own, so that nobody's pytest or IPython set-up changes the result.
    profile = report.parent / "profile_default"
    profile.mkdir()
    (profile / "ipython_kernel_config.py").write_text(_KERNEL_CONFIG)
    (report.parent / "pytest.ini").write_text("[pytest]")
    os.environ.update(IPYTHONDIR=str(report.parent), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="")
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # with the salt above, an unchanged figure keeps its address
    os.chdir(Path(notebook).parent)
    recorder = _Recorder(compare=mode == "compare")
    options = "-x -vv -p nbval.plugin -p no:cacheprovider --noconftest --color=no --rootdir=. --nbval"
    options += " --nbval-current-env --nbval-cell-timeout=120"
    status = pytest.main(
        [*options.split(), "-c", str(report.parent / "pytest.ini"), Path(notebook).name],
        plugins=[nbval_settings, recorder],
    )
    if recorder.report["failure"] or status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        report.write_text(json.dumps(recorder.report), encoding="utf-8")


if __name__ == "__main__":
    _main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
