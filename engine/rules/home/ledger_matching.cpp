#include "engine/rules/home/ledger_matching.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "projections/home/games.h"
#include "projections/players/players.h"

namespace baize::home {
namespace {

/// A sitting is known by its player and the minute it began, or else ended, because a spreadsheet
/// drops the seconds; several in one minute are told apart by their order. Ledgers list the latest
/// first.
std::vector<Line> lines_of(const Reading& at, const ImportLedger& ledger) {
  std::vector<Line> lines;
  lines.reserve(ledger.lines.size());
  for (const LedgerLine& given : ledger.lines) lines.push_back({&given});
  std::ranges::sort(lines, {}, [](const Line& line) {
    return std::tuple(!line.time(), line.time(), -line.given->line);
  });

  std::map<std::string, int> seen;
  for (Line& line : lines) {
    const auto time = line.time();
    const std::string name =
        fmt::format("{} {} {}", line.given->started_at ? "from" : "until",
                    time ? time->micros / minutes(1).micros : 0, line.given->external_id);
    line.handle = at.secrets.digest("home.sitting." + ledger.system,
                                    std::to_string(seen[name]++) + " " + name);
  }
  return lines;
}

Digest version_of(const Reading& at, std::vector<Line> lines) {
  std::ranges::sort(lines, {}, &Line::handle);
  std::string said;
  for (const Line& line : lines) {
    said += fmt::format("{} {} {} {}\n", line.handle.high, line.given->buy_in.minor(),
                        line.given->chips.minor(), line.is_seated());
  }
  return at.secrets.digest("home.ledger", said);
}

/// A ledger is a game's when they share most of the sittings of the smaller. A stray line or two
/// in common, as hand-edited files have, does not make two nights one.
Outcome<void> find_its_game(const Reading& at, Match& match) {
  std::map<GameId, std::vector<std::int64_t>> shared;
  std::int64_t dated = 0;
  for (const Line& line : match.lines) {
    if (!line.time()) continue;
    ++dated;
    for (const SittingIn* holder : at.rows.scan(under<SittingIn>(line.handle), no_limit)) {
      shared[holder->session_id].push_back(line.given->line);
    }
  }
  for (const auto& [game, lines] : shared) {
    const auto& sittings = at.rows.get<ImportedLedger>(game).sittings;
    const std::int64_t smaller =
        std::min(dated, std::ranges::count(sittings, true, &Sitting::dated));
    if (2 * std::ssize(lines) <= smaller) {
      match.lines_in_other_games.insert(match.lines_in_other_games.end(), lines.begin(),
                                        lines.end());
    } else if (!find_game(at, game) || std::exchange(match.game, game)) {
      return refuse(Refusal::import_overlaps);
    }
  }
  std::ranges::sort(match.lines_in_other_games);
  return {};
}

/// A player who was still seated may since have bought more, won, lost or left.
bool has_only_grown(const Line& line) {
  return line.known->seated && line.given->buy_in >= line.known->buy_in;
}

/// Someone waiting to be dealt in has no start time yet, and gets one in a later export.
bool has_since_started(const Reading& at, const ImportLedger& ledger, const Match& match,
                       const Sitting& waiting) {
  if (waiting.dated || !waiting.seated) return false;
  const PlayerId person = players::get_player(at.rows, waiting.player_id).id;
  return std::ranges::any_of(match.lines, [&](const Line& line) {
    if (line.known) return false;
    const auto* player = players::find_by_external_id(at, ledger.system, line.given->external_id);
    return player && player->id == person;
  });
}

Outcome<void> compare_with_its_game(const Reading& at, const ImportLedger& ledger, Match& match) {
  const auto& before = at.rows.get<ImportedLedger>(*match.game);
  std::map<Digest, const Sitting*> unmatched;
  for (const Sitting& sitting : before.sittings) unmatched[sitting.handle] = &sitting;
  for (Line& line : match.lines) {
    if (const auto found = unmatched.extract(line.handle)) line.known = found.mapped();
  }
  for (const auto& [handle, sitting] : unmatched) {
    const bool gone = ledger.replace || has_since_started(at, ledger, match, *sitting);
    (gone ? match.dropped : match.kept).push_back(*sitting);
  }
  if (ledger.replace) return {};

  // An export that lacks a sitting, or has been superseded, is not a later one, so nothing in it
  // may differ. No later one has a sitting from before the game began.
  const bool may_be_later = match.kept.empty() && ledger.hundred == before.hundred &&
                            !at.rows.find<LedgerVersion>(match.version, *match.game);
  const Instant began = at.rows.get<Game>(*match.game).started_at + minutes(-1);
  std::vector<std::int64_t> conflicts;
  for (const Line& line : match.lines) {
    const bool fits = line.known ? line.is_as_known() || (may_be_later && has_only_grown(line))
                                 : line.time().value_or(began) >= began;
    if (!fits) conflicts.push_back(line.given->line);
  }
  if (conflicts.empty()) return {};
  std::ranges::sort(conflicts);
  return refuse(Refusal::import_conflict, {.lines = conflicts});
}

}  // namespace

Outcome<Match> match_ledger(const Reading& at, const ImportLedger& ledger) {
  Match match{.lines = lines_of(at, ledger)};
  match.version = version_of(at, match.lines);
  auto matched = find_its_game(at, match);
  if (matched && match.game) matched = compare_with_its_game(at, ledger, match);
  if (!matched) return refusal_of(matched);
  return match;
}

}  // namespace baize::home
