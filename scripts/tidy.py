"""Run clang-tidy on C++ files, skipping those already found clean.

Usage, from the root of the checkout: tidy.py FILE...

A clean result is remembered under a hash of all that could change it: the tool, its
configuration, the flags, and the file with everything it includes. The checkout's own path is
left out, so clones share results.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

# From 22 on it passes over system headers, which is two thirds of the time.
TIDY = "clang-tidy-22"
ROOT = Path.cwd()
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "baize", "clang-tidy")
KEEP_SECONDS = 30 * 24 * 60 * 60

# The flags that change what the code means. The rest concern GCC's warnings and output.
MEANINGFUL_FLAGS = ("-I", "-isystem", "-D", "-U", "-std=", "-pthread")

Flags = list[str]


@dataclass(frozen=True)
class Verdict:
    file: str
    # None when the file is clean.
    complaint: str | None = None
    # None when clang-tidy did not have to run.
    seconds: float | None = None


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=BUILD, capture_output=True, text=True, errors="replace")


def members_of(source: str) -> list[str]:
    """The sources that Meson compiles as this one. None for an ordinary file."""
    if not re.search(r"-unity\d+\.cpp$", source):
        return []
    included = re.findall(r"#include<(.*)>", (ROOT / source).read_text())
    return [os.path.relpath(path, ROOT) for path in included]


def flags_by_source() -> dict[str, Flags]:
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = os.path.relpath(BUILD / entry["file"], ROOT)
        words = shlex.split(entry["command"])
        for file in (source, *members_of(source)):
            sources[file] = [word for word in words if word.startswith(MEANINGFUL_FLAGS)]
    return sources


def grouped(files: list[str], sources: dict[str, Flags]) -> list[str]:
    """Files that are compiled as one are checked as one, when all of them are asked for."""
    asked, groups = set(files), []
    for source in sources:
        members = {it for it in members_of(source) if not it.startswith("build/")}
        if members and members <= asked:
            asked -= members
            groups.append(source)
    return groups + [file for file in files if file in asked]


def flags_for(file: str, sources: dict[str, Flags]) -> Flags | None:
    """A header borrows the flags of the source whose path is most like its own."""
    if not file.endswith(".h"):
        return sources.get(file)
    nearest = max(sources, key=lambda source: len(os.path.commonprefix([source, file])))
    return [*sources[nearest], "-xc++-header"]


def tidy(path: str) -> list[str]:
    """A group of tests lies under build/, where their configuration would not be found."""
    is_of_tests = path.startswith("tests/")
    return [TIDY, *(["--config-file=../tests/.clang-tidy"] if is_of_tests else []), path]


def fingerprint(path: str, flags: Flags, version: str) -> str | None:
    # -fdirectives-only keeps the macros and the NOLINT comments, which checks read too.
    source = run("g++", "-E", "-fdirectives-only", *flags, path)
    if source.returncode != 0:
        return None
    configuration = run(*tidy(path), "--dump-config", "--").stdout
    inputs = "\0".join([version, configuration, *flags, source.stdout])
    return hashlib.sha256(inputs.replace(str(ROOT), "").encode()).hexdigest()


def check(file: str, flags: Flags | None, version: str) -> Verdict:
    if flags is None:
        return Verdict(file, f"{file}: no target in a meson.build compiles this file\n")
    path = os.path.relpath(ROOT / file, BUILD)
    key = fingerprint(path, flags, version)
    if key and (CACHE / key).exists():
        (CACHE / key).touch()
        return Verdict(file)

    started = time.monotonic()
    done = run(*tidy(path), "--quiet", "--", "-w", *flags)
    seconds = time.monotonic() - started
    # A configuration that does not parse is reported, ignored, and leaves the status at 0.
    if done.returncode != 0 or "Error parsing" in done.stderr:
        return Verdict(file, (done.stdout or done.stderr).replace(f"{BUILD}/../", ""), seconds)
    # The file may have been edited meanwhile, and then nothing is known of the old text.
    if key and key == fingerprint(path, flags, version):
        (CACHE / key).touch()
    return Verdict(file, None, seconds)


def forget_unused_results() -> None:
    for entry in CACHE.iterdir():
        if time.time() - entry.stat().st_mtime > KEEP_SECONDS:
            entry.unlink(missing_ok=True)


def main(files: list[str]) -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    sources = flags_by_source()
    files = grouped(files, sources)
    version = run(TIDY, "--version").stdout.partition("Host CPU")[0]
    faulty = remembered = 0
    pool = ThreadPoolExecutor(max_workers=len(os.sched_getaffinity(0)))
    try:
        checks = [pool.submit(check, file, flags_for(file, sources), version) for file in files]
        for count, finished in enumerate(as_completed(checks), start=1):
            verdict = finished.result()
            if verdict.seconds is not None:
                print(f"[{count}/{len(files)}] {verdict.file} {verdict.seconds:.0f} s", flush=True)
            if verdict.complaint is not None:
                faulty += 1
                print(verdict.complaint, end="", flush=True)
            elif verdict.seconds is None:
                remembered += 1
    finally:
        pool.shutdown(cancel_futures=True)
    forget_unused_results()
    print(f"clang-tidy: {faulty} of {len(files)} files have faults ({remembered} known clean)")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
