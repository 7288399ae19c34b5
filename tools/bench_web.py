"""Measure the web page in Chromium: its size, its start, its frames and its memory.

Run `python3 tools/run.py test` once first, and then this with the Python in .venv. It exits with 1
if a figure misses its target. docs/web.md gives the methods.
"""

import argparse
import gzip
import os
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from sim.web import drives, runtime, single
from tools.measure import browser, web

SLOWDOWN = 4
STARTS = 5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for the memory (default: 100)")
    args = parser.parse_args()
    if reason := browser.unavailable():
        sys.exit(f"Cannot measure: {reason}.")
    page = single.build(drives.Drives(None, drives.compiler()), runtime.load())
    met = [
        row("The file, KB", len(page) / 1000),
        row("Gzipped, KB", len(gzip.compress(page)) / 1000, web.MOST_GZIPPED / 1000),
    ]
    with tempfile.TemporaryDirectory() as scratch, browser.launched() as chromium:
        path = Path(scratch, "page.html")
        path.write_bytes(page)
        url = path.as_uri()
        print(f"Chromium {chromium.version}, with the CPU slowed {SLOWDOWN} times", flush=True)
        starts = [web.time_to_launcher(chromium, url, SLOWDOWN) for _ in range(STARTS)]
        met.append(row(f"To the launcher, median of {STARTS}, ms", statistics.median(starts), 1500))
        frames = web.frame_times(chromium, url, SLOWDOWN)
        drawing = [ms for ms, drew in frames if drew]
        every = [ms for ms, _ in frames]
        met.append(row(f"99% of all {len(every):,} frames, ms", percentile(every, 99), 16))
        row(f"99% of the {len(drawing):,} that draw, ms", percentile(drawing, 99))
        row("The median of those, ms", statistics.median(drawing))
        row("The slowest, ms", max(every))
        if hasattr(os, "getloadavg"):
            row(f"Load on {os.cpu_count()} cores meanwhile", os.getloadavg()[0])
        for name, (first, growth) in web.memory_growth(chromium, url, args.games).items():
            label = f"Growth of {name} ({first // 1000:,} KB) in {args.games} games, KB"
            met.append(row(label, growth / 1000, web.MEMORY_NOISE[name] / 1000))
    return 0 if all(met) else 1


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100)[percent - 1]


def row(label: str, figure: float, most: float | None = None) -> bool:
    met = most is None or figure <= most
    target = "" if most is None else f"  {'within' if met else 'MISSES'} {most:g}"
    print(f"  {label:64}{figure:8.1f}{target}", flush=True)
    return met


if __name__ == "__main__":
    sys.exit(main())
