#!/usr/bin/env python3
"""Import a folder of real PokerNow ledgers with the built program, and compare with expected.json.

For each ledger, expected.json has every player's result by id, the chip difference, the fewest
transfers where that is known, and the lines whose net disagrees with their other columns.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# One game, exported while it ran and again at its end.
EARLIER_EXPORT = "ledger-07.csv"
LATER_EXPORT = "ledger-08.csv"


class Mismatch(Exception):
    """The program did something other than what was expected."""


def expect(what: str, actual: object, expected: object) -> None:
    if actual != expected:
        raise Mismatch(f"{what}: expected {expected!r}, got {actual!r}")


@dataclass(frozen=True)
class Books:
    """The program, on one data directory."""

    baize: Path
    data: Path

    def run(self, *arguments: str | Path, status: int = 0) -> subprocess.CompletedProcess[str]:
        command = [self.baize, *arguments, "--data", self.data]
        result = subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=60, check=False
        )
        said = result.stderr.strip()
        expect(f"exit status of {arguments[0]} ({said})", result.returncode, status)
        return result

    def import_ledger(
        self, ledger: Path, *options: str, status: int = 0
    ) -> subprocess.CompletedProcess[str]:
        return self.run("import", "pokernow", ledger, "--unit", "cents", *options, status=status)


def check_figures(imported: Json, expected: Json) -> None:
    game, settlement = imported["session"], imported["settlement"]
    payouts = {player["external_id"]: player["payout"] for player in game["players"]}
    expect("players", len(game["players"]), len(expected["payouts"]))
    expect("payouts", payouts, expected["payouts"])
    expect("chip difference", game["chip_difference"], expected["chip_difference"])

    transfers = settlement["transfers"]
    if expected["fewest_transfers"] is not None:
        expect("transfers", len(transfers), expected["fewest_transfers"])
        expect("method", settlement["method"], "fewest")

    dues = Counter({player["id"]: player["payout"] for player in game["players"]})
    dues["table"] = -expected["chip_difference"]
    for transfer in transfers:
        dues[transfer["from"]] += transfer["amount"]
        dues[transfer["to"]] -= transfer["amount"]
    expect("dues after the transfers", {party: due for party, due in dues.items() if due}, {})


def check_ledger(ledger: Path, expected: Json, books: Books) -> None:
    options = ["--json"]
    if expected["lines_that_disagree"]:
        refusal = books.import_ledger(ledger, status=2).stderr
        named = re.search(r"On lines? (\d+(?:, \d+)*)", refusal)
        lines = [int(line) for line in named[1].split(", ")] if named else refusal
        expect("lines that disagree", lines, expected["lines_that_disagree"])
        options += ["--trust", "net"]

    printed = books.import_ledger(ledger, *options).stdout
    check_figures(json.loads(printed), expected)
    expect("a second import", books.import_ledger(ledger, *options).stdout, printed)


def check_later_export(folder: Path, expected: Json, books: Books) -> None:
    earlier = json.loads(books.import_ledger(folder / EARLIER_EXPORT, "--json").stdout)
    later = json.loads(books.import_ledger(folder / LATER_EXPORT, "--json").stdout)
    expect("the later export's game", later["session"]["id"], earlier["session"]["id"])
    check_figures(later, expected)


def passes(name: str, check: Callable[[Books], None], baize: Path) -> bool:
    """Run a check on fresh books, which must verify afterwards."""
    with tempfile.TemporaryDirectory() as scratch:
        books = Books(baize, Path(scratch) / "books")
        try:
            books.run("init", "--currency", "USD", "--zone", "America/New_York")
            check(books)
            books.run("verify")
        except (Mismatch, KeyError, json.JSONDecodeError, subprocess.TimeoutExpired) as failure:
            print(f"FAILED {name}: {type(failure).__name__}: {failure}", file=sys.stderr)
            return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baize", type=Path, required=True, help="the program to check")
    parser.add_argument("folder", type=Path, help="holds the ledgers and expected.json")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))

    checks = {name: partial(check_ledger, folder / name, expected[name]) for name in expected}
    checks["a later export"] = partial(check_later_export, folder, expected[LATER_EXPORT])
    results = [passes(name, check, arguments.baize.resolve()) for name, check in checks.items()]

    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
