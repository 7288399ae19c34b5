"""`pocket66 web`: write the handheld as one HTML file, or as a site."""

import argparse
import os
from pathlib import Path

from sim import edition
from sim.errors import UsageError
from sim.play import storage
from sim.web import drives, runtime, single, site

_HEAD_BYTES = 1024  # hold the mark of a page of ours


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="FILE.html", help="the page to write; with --site, a folder")
    add("--site", action="store_true", help="write a site to host: the page, and a zip a board")
    add("--edition", type=Path, metavar="FILE", help="use your own box's cards and track")


def run(args: argparse.Namespace) -> int:
    path: Path = args.path
    (_check_folder if args.site else _check_page)(path)
    source = drives.Drives(edition.load(args.edition) if args.edition else None, drives.compiler())
    if args.site:
        files = site.build(source, runtime.load())
        path.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            storage.write(path / name, content)
        print(f"Wrote {len(files)} files to {path}. Put them on any host that serves HTTPS.")
    else:
        page = single.build(source, runtime.load())
        storage.write(path, page)
        print(f"Wrote {path}, {len(page) // 1000} KB. Open it in a browser, or send it on.")
    if source.edition:
        print(f"Edition: {args.edition}. It counts {source.edition.summary()}.")
    return 0


def _check_page(path: Path) -> None:
    if path.is_dir() or path.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"{path}: a page is a file named *.html; for a folder, add --site")
    storage.check_writable(path)
    if path.exists() and path.stat().st_size and not _is_our_page(path):
        raise UsageError(f"{path} is not a page of Pocket '66, and would be lost; move it first")


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        if os.path.lexists(folder) or folder.suffix.lower() in (".html", ".htm"):
            raise UsageError(f"--site writes a folder, and {folder} names a file")
        return
    taken = [name for name in site.NAMES if os.path.lexists(folder / name)]
    if taken and not _is_our_page(folder / site.INDEX):
        raise UsageError(
            f"{folder} is not a site of Pocket '66, and its {', '.join(taken)} would be lost;"
            " name a new folder, such as one inside it"
        )
    for name in site.NAMES:
        storage.check_writable(folder / name)


def _is_our_page(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return single.MARK in file.read(_HEAD_BYTES)
