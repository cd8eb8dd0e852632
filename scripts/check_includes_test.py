"""The include check, run as `./dev lint` runs it, on small trees made for each rule."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).with_name("check_includes.py").resolve()


class CheckIncludes(unittest.TestCase):
    def expect(self, tree: dict[str, str], *faults: str) -> None:
        with tempfile.TemporaryDirectory() as root:
            for name, text in tree.items():
                path = Path(root, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text)
            done = subprocess.run(
                [sys.executable, CHECK, *tree], cwd=root, capture_output=True, text=True
            )
        self.assertEqual(done.stderr, "")
        self.assertEqual(tuple(done.stdout.splitlines()), faults)
        self.assertEqual(done.returncode, 1 if faults else 0)

    def test_a_room_includes_itself_and_those_above(self) -> None:
        self.expect({"engine/log.cpp": '#include "engine/log.h"\n#include "events/id.h"'})

    def test_a_room_may_not_include_one_below(self) -> None:
        self.expect(
            {"engine/log.cpp": '#include <string>\n#include "gateway/http.h"'},
            "engine/log.cpp:2: engine/ may not include gateway/http.h",
        )

    def test_spelling_does_not_hide_a_room(self) -> None:
        self.expect(
            {"events/id.h": '#include "../cli/main.h"\n # include<cli/main.h>', "cli/main.h": ""},
            "events/id.h:1: events/ may not include cli/main.h",
            "events/id.h:2: events/ may not include cli/main.h",
        )

    def test_code_outside_every_room_is_refused(self) -> None:
        self.expect(
            {"common/strings.h": ""},
            "common/strings.h: C++ belongs in one of "
            "schemas, events, projections, engine, replay, gateway, cli, tests",
        )

    def test_reducers_and_rules_are_pure(self) -> None:
        self.expect(
            {
                "projections/home/games.cpp": "#include <fstream>\n#include <rocksdb/db.h>",
                "engine/rules/home/games.cpp": "#include <chrono>\n#include <random>",
                "engine/log.cpp": "#include <chrono>\n#include <rocksdb/db.h>",
            },
            "projections/home/games.cpp:1: this code must be pure, but <fstream> is I/O",
            "projections/home/games.cpp:2: this code must be pure, but <rocksdb/db.h> is RocksDB",
            "engine/rules/home/games.cpp:1: this code must be pure, but <chrono> is a clock",
            "engine/rules/home/games.cpp:2: this code must be pure, but <random> is randomness",
        )

    def test_impurity_is_followed_through_our_own_headers(self) -> None:
        self.expect(
            {
                "engine/rules/seat.cpp": '#include "engine/store.h"',
                "engine/store.h": '#include "engine/log.h"',
                "engine/log.h": '#include "engine/store.h"\n#include <rocksdb/db.h>',
            },
            "engine/rules/seat.cpp:1: this code must be pure, but "
            "engine/store.h -> engine/log.h -> <rocksdb/db.h> is RocksDB",
        )

    def test_our_own_time_header_is_not_the_system_clock(self) -> None:
        self.expect(
            {
                "projections/rows.h": '#include "events/id.h"',
                "events/id.h": '#include "time.h"',
                "events/time.h": "",
            }
        )

    def test_beast_and_asio_stay_out_of_headers(self) -> None:
        self.expect(
            {
                "gateway/http.h": "#include <boost/beast/http.hpp>\n#include <boost/asio.hpp>",
                "gateway/http.cpp": "#include <boost/beast/http.hpp>",
            },
            "gateway/http.h:1: a header may not include <boost/beast/http.hpp>",
            "gateway/http.h:2: a header may not include <boost/asio.hpp>",
        )
