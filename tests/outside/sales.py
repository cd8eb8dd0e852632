#!/usr/bin/env python3
"""Import a takeaway's real sales with the built program, and compare with their known figures.

The file's dates have the day first, an order's lines are not adjacent, and some lines repeat.
"""

import argparse
import csv
import json
import sys
from collections import Counter
from datetime import datetime, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path

from pokernow_ledgers import Books, expect, passes

FIGURES = {"invoices": 4_553, "lines": 25_220, "total": 15_009_470}
DAY_STARTS_AT = timedelta(hours=6)


def takings_by_day(folder: Path) -> Counter[str]:
    takings: Counter[str] = Counter()
    for path in folder.glob("*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            for line in csv.DictReader(file):
                at = datetime.strptime(line["Order Date"], "%d/%m/%y %H:%M")
                cents = Decimal(line["Product Price"]) * int(line["Quantity"]) * 100
                takings[(at - DAY_STARTS_AT).date().isoformat()] += int(cents)
    return takings


def check_sales(folder: Path, books: Books) -> None:
    def import_sales(*options: str) -> object:
        return json.loads(books.run("import", "sales", folder, "--json", *options).stdout)

    def count_events() -> object:
        return json.loads(books.run("verify", "--json").stdout)["events"]

    before = count_events()
    expect("a dry run", import_sales("--dry-run"), FIGURES)
    expect("events after a dry run", count_events(), before)
    expect("the import", import_sales(), FIGURES)
    imported = count_events()
    expect("a second import", import_sales(), FIGURES)
    expect("events after a second import", count_events(), imported)

    booked: Counter[str] = Counter()
    journal = books.run("export", "journal", "--format", "csv").stdout
    for posting in csv.DictReader(journal.splitlines()):
        if posting["account"].startswith("invoice:sales"):
            booked[posting["day"]] -= int(Decimal(posting["amount"]) * 100)
    expect("takings by day", booked, takings_by_day(folder))
    books.run("reconcile", "--strict")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baize", type=Path, required=True, help="the program to check")
    parser.add_argument("folder", type=Path, help="holds the sales")
    arguments = parser.parse_args()
    passed = passes("sales", partial(check_sales, arguments.folder), arguments.baize.resolve())
    print("1 passed, 0 failed" if passed else "0 passed, 1 failed")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
