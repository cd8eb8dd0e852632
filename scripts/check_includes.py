"""Check that C++ files include only what their place in the tree allows.

Usage, from the root of the checkout: check_includes.py FILE...
"""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

# A room may include itself and the rooms before it.
ROOMS = ("schemas", "events", "projections", "engine", "replay", "gateway", "cli", "tests")

# The same events must always give the same rows, and the same command the same decision.
PURE_FOLDERS = ("projections/", "engine/rules/")

# These take half a minute to compile, which every includer of a header would pay.
NETWORKING = ("boost/asio*", "boost/beast*")

IMPURE = {
    "I/O": (
        *("cstdio", "stdio.h", "filesystem", "fstream", "iostream", "fmt/os.h", "spdlog/*"),
        *("fcntl.h", "unistd.h", "netdb.h", "arpa/*", "netinet/*", "sys/*", *NETWORKING),
    ),
    "a clock": ("chrono", "ctime", "time.h", "thread", "absl/time/clock.h"),
    "randomness": ("random", "absl/random/*", "openssl/rand.h", "sodium.h", "sodium/random*"),
    "RocksDB": ("rocksdb/*",),
}

DIRECTIVE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)[>"]')


@dataclass(frozen=True)
class Include:
    line: int
    # A file of ours is named from the root, however the directive spelt it.
    header: str


def includes_of(root: Path, file: str) -> Iterator[Include]:
    path = root / file
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if directive := DIRECTIVE.match(line):
            delimiter, header = directive.groups()
            if delimiter == '"' and (path.parent / header).is_file():
                header = os.path.relpath(path.parent / header, root)
            yield Include(number, header)


def room_of(file: str) -> str | None:
    folder = file.partition("/")[0]
    return folder if folder in ROOMS else None


def matches(header: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(header, pattern) for pattern in patterns)


def impurity(root: Path, header: str, seen: set[str]) -> str | None:
    """Say how a header, or one of ours that it includes, reaches the outside world."""
    for what, patterns in IMPURE.items():
        if matches(header, patterns):
            return f"<{header}> is {what}"
    if header in seen or not (root / header).is_file():
        return None
    seen.add(header)
    for include in includes_of(root, header):
        if reason := impurity(root, include.header, seen):
            return f"{header} -> {reason}"
    return None


def faults_in(root: Path, file: str) -> Iterator[str]:
    room = room_of(file)
    if room is None:
        yield f"{file}: C++ belongs in one of {', '.join(ROOMS)}"
        return
    for include in includes_of(root, file):
        place = f"{file}:{include.line}"
        other = room_of(include.header)
        if other and ROOMS.index(other) > ROOMS.index(room):
            yield f"{place}: {room}/ may not include {include.header}"
        elif file.endswith(".h") and matches(include.header, NETWORKING):
            yield f"{place}: a header may not include <{include.header}>"
        elif file.startswith(PURE_FOLDERS) and (reason := impurity(root, include.header, set())):
            yield f"{place}: this code must be pure, but {reason}"


def main(files: list[str]) -> int:
    faults = [fault for file in files for fault in faults_in(Path.cwd(), file)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
