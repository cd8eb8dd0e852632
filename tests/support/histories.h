#pragma once

#include <string>

namespace baize::testing {

/// Rake of 0.15 dollars. Its names hold colons, spaces and brackets, and one begins another.
inline const std::string holdem_history =
    "PokerStars Hand #501:  Hold'em No Limit ($0.25/$0.50 USD) - 2026/03/05 2:10:00 CET "
    "[2026/03/04 20:10:00 ET]\n"
    "Table 'Lyra II' 6-max Seat #1 is the button\n"
    "Seat 1: Zoë (1) ($50 in chips) \n"
    "Seat 2: bo ($20.50 in chips) \n"
    "Seat 3: bo :D ($1,000 in chips) \n"
    "Seat 4: away ($9 in chips) is sitting out\n"
    "bo: posts small blind $0.25\n"
    "bo :D: posts big blind $0.50\n"
    "*** HOLE CARDS ***\n"
    "Dealt to bo [Ah Kd]\n"
    "Zoë (1): raises $1 to $1.50\n"
    "bo said, \"bo: calls $99\"\n"
    "bo: calls $1.25\n"
    "bo :D: folds \n"
    "*** FLOP *** [2c 7d 9h]\n"
    "bo: bets $2\n"
    "Zoë (1): folds \n"
    "Uncalled bet ($2) returned to bo\n"
    "bo collected $3.35 from pot\n"
    "*** SUMMARY ***\n"
    "Total pot $3.50 | Rake $0.15 \n"
    "Board [2c 7d 9h]\n"
    "Seat 1: Zoë (1) (button) folded on the Flop\n"
    "Seat 2: bo (small blind) collected ($3.35)\n"
    "Seat 3: bo :D (big blind) folded before Flop\n";

inline std::string with(std::string text, const std::string& old, const std::string& replacement) {
  for (auto at = text.find(old); at != std::string::npos;
       at = text.find(old, at + replacement.size()))
    text.replace(at, old.size(), replacement);
  return text;
}

}  // namespace baize::testing
