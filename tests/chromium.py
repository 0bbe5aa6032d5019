"""Find Chromium for the browser tests. `python -m tests.chromium` installs it if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
NO_OTHER_HOST = "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def find(playwright: Playwright) -> str | None:
    names = [os.environ.get("DICEBOOK_CHROMIUM", ""), "chromium", "google-chrome", "chromium-browser"]
    found = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    return found if Path(found).exists() else None


def launch(playwright: Playwright, online: bool = False) -> Browser:
    program = find(playwright)
    if not program:
        raise RuntimeError("Chromium was not found. Run: python -m tests.chromium")
    return playwright.chromium.launch(
        executable_path=program, args=FLAGS if online else [*FLAGS, NO_OTHER_HOST]
    )


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium", "fonts-liberation"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        launch(playwright).close()
