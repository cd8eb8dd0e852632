"""Import each real hand history by itself, and check it against its own summary lines.

Usage: hand_histories.py --baize PROGRAM FOLDER
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from decimal import Decimal
from pathlib import Path

CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP"}

# Its blinds, antes and raise come to 0.90, and it states a pot of 0.50.
KNOWN_FINDINGS = {"AnteTable.txt": [("chips_mismatch", -40), ("pot_mismatch", 40)]}


def stated(path: Path) -> tuple[int, dict[str, int]]:
    """The count of distinct complete hands, and their rake."""
    hands = {}
    for text in re.split(r"(?=PokerStars [\w ]+#)", path.read_text(encoding="utf-8")):
        rake = re.search(r"\| Rake (\D)([\d.]+)", text)
        if rake:
            hands.setdefault(re.search(r"#(\d+)", text)[1], rake.groups())
    total = Counter()
    for symbol, amount in hands.values():
        total[CURRENCIES[symbol]] += int(Decimal(amount) * 100)
    return len(hands), dict(total)


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--baize", required=True)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    files = sorted(options.folder.rglob("*.txt"))
    wrong = 0
    with tempfile.TemporaryDirectory() as data:

        def baize(*words: str) -> str:
            command = [options.baize, *words, "--data", data]
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        baize("init", "--currency", "USD", "--zone", "UTC")
        for number, path in enumerate(files):
            feed = baize("feed", "add", f"File {number}", "--histories").strip()
            got = json.loads(baize("import", "hands", str(path), "--feed", feed, "--json"))
            # With no finding, a hand's results sum to minus its rake.
            findings = [(finding["code"], finding["difference"]) for finding in got["findings"]]
            expected = (*stated(path), KNOWN_FINDINGS.get(path.name, []))
            if (got["hands"], got["rake"], findings) != expected:
                print(f"{path}: expected {expected}, and got {got}")
                wrong += 1
        baize("reconcile")
    print(f"{len(files) - wrong} of {len(files)} files agree")
    return 1 if wrong or not files else 0


if __name__ == "__main__":
    sys.exit(main())
