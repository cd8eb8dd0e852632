// A ledger becomes the events that a host would have entered by hand: a buy-in for each sitting
// and one cash-out for each player. A later export posts only the difference.

#include <algorithm>
#include <map>

#include "engine/rules/home/guards.h"
#include "engine/rules/home/ledger_matching.h"
#include "engine/rules/home/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/home/figures.h"
#include "projections/home/games.h"
#include "projections/home/settlement.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"

namespace baize::home {
namespace {

using Done = Outcome<void>;

template <class Reply>
Done done(const Outcome<Reply>& outcome) {
  return outcome ? Done{} : refusal_of(outcome);
}

class Import {
 public:
  Import(Context& at, const ImportLedger& ledger, Match match)
      : at_(at), ledger_(ledger), match_(std::move(match)), sittings_(match_.kept) {
    std::vector<Instant> times;
    for (const Line& line : match_.lines) {
      nicknames_[line.given->external_id] = line.given->nickname;
      if (line.given->started_at) times.push_back(*line.given->started_at);
      if (line.given->ended_at) times.push_back(*line.given->ended_at);
    }
    if (times.empty()) times.push_back(at.now);
    std::tie(first_, last_) = std::pair(std::ranges::min(times), std::ranges::max(times));
  }

  Outcome<Imported> run() {
    if (match_.game && match_.dropped.empty() &&
        std::ranges::all_of(match_.lines, &Line::is_as_known)) {
      game_ = *match_.game;
      return reply(ImportEffect::unchanged);
    }
    const Done entered = (match_.game ? reopen() : start())
                             .and_then([&] { return enter_lines(); })
                             .and_then([&] { return drop_sittings(); })
                             .and_then([&] { return cash_everyone_out(); });
    if (!entered) return refusal_of(entered);
    if (is_complete(at_.rows.get<Game>(game_))) at_.record(GameEnded{game_});
    at_.record(LedgerImported{game_, ledger_.hundred, sittings_, match_.version});
    return reply(match_.game ? ImportEffect::updated : ImportEffect::created);
  }

 private:
  Done start() {
    night_ = organisation::business_day(at_.rows.get<organisation::Venue>(at_.venue_id), first_);
    at_.happened(first_, night_);
    const auto game =
        start_game(at_, {ledger_.name.value_or(ledger_.title + " " + to_text(night_))});
    if (game) game_ = game->id;
    return done(game);
  }

  Done reopen() {
    game_ = *match_.game;
    night_ = at_.rows.get<Game>(game_).night;
    at_.happened(last_, night_);
    return done(change_game(at_, {.session_id = game_, .status = Status::open}));
  }

  Done enter_lines() {
    for (const Line& line : match_.lines) {
      if (line.is_as_known()) {
        sittings_.push_back(*line.known);
        continue;
      }
      // An update is told at the end of the night, after what the first export said.
      if (!match_.game) at_.happened(line.time().value_or(last_), night_);
      const auto player = seat_for(line);
      if (!player) return refusal_of(player);

      Sitting sitting = line.known ? *line.known : Sitting{.handle = line.handle};
      sitting.player_id = *player;
      sitting.seated = line.is_seated();
      sitting.dated = line.time().has_value();
      if (auto set = restate(sitting, line.given->buy_in, line.given->chips); !set) return set;
      sittings_.push_back(sitting);
    }
    return {};
  }

  Done drop_sittings() {
    for (Sitting& sitting : match_.dropped) {
      if (!at_.rows.find<Seat>(game_, sitting.player_id)) continue;
      if (auto set = restate(sitting, Money{}, Money{}); !set) return set;
    }
    return {};
  }

  Done cash_everyone_out() {
    at_.happened(last_, night_);
    for (const Seat* seat : seats_of(at_.rows, game_)) {
      const PlayerId player = seat->player_id;
      if (!counts_.contains(player)) continue;
      const Money chips = counts_[player].value_or(chips_in_ledger(player));
      const bool gone = seat->movements == 0 && chips.is_zero() &&
                        std::ranges::count(sittings_, player, &Sitting::player_id) == 0;
      auto left = gone ? done(remove_player(at_, {game_, player}))
                       : done(cash_out(at_, {game_, player, chips}));
      if (!left) return left;
    }
    return {};
  }

  [[nodiscard]] Money chips_in_ledger(PlayerId player) const {
    Money chips;
    for (const Sitting& sitting : sittings_) {
      if (sitting.player_id == player) chips += sitting.chips;
    }
    return chips;
  }

  /// The line's player, registered and seated if need be.
  Outcome<PlayerId> seat_for(const Line& line) {
    if (line.known && at_.rows.find<Seat>(game_, line.known->player_id))
      return line.known->player_id;
    const std::string& external_id = line.given->external_id;
    auto player = person_known_as(external_id);
    if (!player) return player;
    if (const auto* seat = find_seat(at_.rows, game_, *player)) return seat->player_id;

    const auto game = open_game(at_, game_);
    if (!game) return refusal_of(game);
    if ((*game)->players >= most_players) return limit_reached("players", most_players);
    at_.record(PlayerJoined{game_, *player, at_.seal(*player, external_id)});
    return player;
  }

  Outcome<PlayerId> person_known_as(const std::string& external_id) {
    if (const auto* known = players::find_by_external_id(at_, ledger_.system, external_id)) {
      return known->id;
    }
    ++new_players_;
    return players::register_player(at_, {nicknames_.at(external_id)})
        .and_then([&](const players::PlayerView& player) {
          return players::link_external_id(at_, {player.id, ledger_.system, external_id});
        })
        .map([](const players::PlayerView& player) { return player.id; });
  }

  /// Takes a sitting to new amounts. What the host has corrected by hand stays, unless the
  /// ledger has changed that very buy-in, or that player's chips.
  Done restate(Sitting& sitting, Money bought, Money chips) {
    if (sitting.buy_in == bought && sitting.chips == chips &&
        at_.rows.get<Seat>(game_, sitting.player_id).chips) {
      return {};
    }
    if (auto playing = take_back_cash_out(sitting.player_id); !playing) return playing;
    if (std::exchange(sitting.chips, chips) != chips) counts_[sitting.player_id].reset();
    if (std::exchange(sitting.buy_in, bought) == bought) return {};

    if (sitting.entry_id && at_.rows.find<Movement>(game_, *sitting.entry_id)) {
      if (bought.is_positive())
        return done(note_correction(at_, {game_, *sitting.entry_id, bought}));
      return done(void_buy_in(at_, {game_, *std::exchange(sitting.entry_id, {})}));
    }
    if (bought.is_zero()) return {};
    const auto entry = note_buy_in(at_, {game_, sitting.player_id, bought});
    if (entry) sitting.entry_id = entry->id;
    return done(entry);
  }

  Done take_back_cash_out(PlayerId player) {
    const auto counted = at_.rows.get<Seat>(game_, player).chips;
    counts_.try_emplace(player, counted);
    return counted ? done(undo_cash_out(at_, {game_, player})) : Done{};
  }

  Outcome<Imported> reply(ImportEffect effect) {
    auto settlement = show_settlement(at_, {game_});
    if (!settlement) return refusal_of(settlement);
    return Imported{effect, *show_game(at_, {game_}), std::move(*settlement), new_players_,
                    match_.lines_in_other_games};
  }

  Context& at_;
  const ImportLedger& ledger_;
  Match match_;
  std::vector<Sitting> sittings_;
  std::map<std::string, std::string> nicknames_;  ///< The latest that each id went by.
  /// The players to cash out, each with their earlier count for as long as it stands.
  std::map<PlayerId, std::optional<Money>> counts_;
  Instant first_;
  Instant last_;
  /// Every event is told under this night, however long the game ran.
  Day night_;
  GameId game_;
  std::int64_t new_players_ = 0;
};

}  // namespace

Outcome<Imported> import_ledger(Context& at, const ImportLedger& command) {
  auto match = match_ledger(at, command);
  if (!match) return refusal_of(match);
  return Import(at, command, std::move(*match)).run();
}

}  // namespace baize::home
