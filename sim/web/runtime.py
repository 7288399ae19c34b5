"""MicroPython's WebAssembly build: fetched once with npm, and kept in the user's cache."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from sim.errors import UsageError, say
from sim.files import write_atomically

((NAME, VERSION),) = json.loads(Path(__file__).with_name("package.json").read_bytes())[
    "dependencies"
].items()

_FILES = "micropython.mjs", "micropython.wasm"
_SHA256 = "e6ce3ab4f7d37566dc895f0b27972e53d1e33ffc7ead08b3c219a09020e7fa77"  # of both, in turn


class Runtime(NamedTuple):
    script: bytes
    wasm: bytes


def cache() -> Path:
    return user_cache_path("pocket66", appauthor=False) / f"micropython-{VERSION}"


def load() -> Runtime:
    """A copy that is missing or damaged is fetched again."""
    folder = cache()
    if cached := _read(folder):
        return cached
    fetched = _fetch()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in zip(_FILES, fetched):
            write_atomically(folder / name, content)
    except OSError as error:
        say(f"warning: cannot keep the runtime in {folder}: {error.strerror}")
    return fetched


def _read(folder: Path) -> Runtime | None:
    try:
        found = Runtime(*((folder / name).read_bytes() for name in _FILES))
    except OSError:
        return None
    return found if hashlib.sha256(b"".join(found)).hexdigest() == _SHA256 else None


def _fetch() -> Runtime:
    package, npm = f"{NAME}@{VERSION}", shutil.which("npm")
    if npm is None:
        raise UsageError(
            "the page's runtime is fetched once with npm, which is not installed; install Node.js"
            " from nodejs.org (on Debian or Ubuntu: sudo apt install npm), and run this again"
        )
    say(f"fetching {package} with npm, once")
    with tempfile.TemporaryDirectory() as scratch:
        options = "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"
        command = [npm, "install", "--prefix", scratch, *options, package]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = "; ".join(done.stderr.strip().splitlines()[:3]) or "it gave no reason"
            raise UsageError(f"npm could not fetch {package}; check the network ({cause})")
        fetched = _read(Path(scratch, "node_modules", NAME))
    if fetched is None:
        raise UsageError(f"what npm fetched is not the {package} that was published")
    return fetched
