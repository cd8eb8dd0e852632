// Random nights, checked after every step against what staff would see on their screens.

#include <fmt/ranges.h>

#include <set>

#include "projections/cage/cage.h"
#include "projections/spread/spread.h"
#include "replay/balances.h"
#include "tests/support/random_night.h"

namespace baize::testing::cash_nights_test {
namespace {

using cash::SeatView;
using cash::TableView;
using waitlist::EntryView;
using waitlist::WaitlistView;

struct Screens {
  explicit Screens(House& house, std::optional<Moment> as_of = {})
      : tables(house.see(cash::list_tables, {}, as_of).tables),
        lists(house.see(waitlist::list_waitlists, {}, as_of).waitlists),
        cage(house.see(cage::show_cage, {}, as_of)) {
    for (const TableView& table : tables) {
      for (const SeatView& seat : table.seats) {
        if (seat.player_id) (seat.hold ? held : seated).insert(*seat.player_id);
      }
    }
  }

  bool operator==(const Screens&) const = default;

  /// Who sits where with how much, who waits in what order, and the cage.
  [[nodiscard]] std::string gist() const {
    std::string text = to_json(cage);
    for (const TableView& table : tables) {
      text += fmt::format("\n{} {}:", name_of(table.status),
                          to_text(table.must_move_for.value_or(CashTableId{})));
      for (const SeatView& seat : table.seats) {
        text += seat.session_id
                    ? fmt::format(" {}/{}/{}", to_text(*seat.session_id), seat.buyin_total->minor(),
                                  seat.away_since.has_value())
                    : " -";
      }
    }
    std::set<std::string> lines;
    for (const WaitlistView& list : lists) {
      std::string line = list.game;
      for (const EntryView& entry : list.entries) line += " " + to_text(entry.id);
      if (!list.entries.empty()) lines.insert(line);
    }
    return fmt::format("{}\n{}", text, fmt::join(lines, "\n"));
  }

  std::vector<TableView> tables;
  std::vector<WaitlistView> lists;
  cage::CageView cage;
  std::multiset<PlayerId> seated;
  std::multiset<PlayerId> held;
};

void check_nobody_is_doubled(const Screens& now) {
  REQUIRE(std::ranges::adjacent_find(now.seated) == now.seated.end());
  REQUIRE(std::ranges::adjacent_find(now.held) == now.held.end());
  for (const WaitlistView& list : now.lists) {
    std::set<PlayerId> listed;
    for (const EntryView& entry : list.entries) {
      REQUIRE(listed.insert(entry.player_id).second);
      REQUIRE(entry.position == std::ssize(listed));
      REQUIRE((entry.status == waitlist::Status::called) == entry.hold.has_value());
    }
  }
}

void check_sessions_match_seats(House& house, const Screens& now) {
  const auto sessions = house.see(cash::list_sessions, {.limit = 500}).sessions;
  std::multiset<PlayerId> playing;
  for (const auto& session : sessions) {
    if (!session.ended_at) playing.insert(session.player_id);
  }
  REQUIRE(playing == now.seated);
}

std::vector<WaitlistEntryId> those_on_both(const WaitlistView& list, const WaitlistView& other) {
  std::vector<WaitlistEntryId> ids;
  for (const EntryView& entry : list.entries) {
    if (std::ranges::count(other.entries, entry.id, &EntryView::id) > 0) ids.push_back(entry.id);
  }
  return ids;
}

void check_order_is_kept(const Screens& before, const Screens& now) {
  for (const WaitlistView& list : now.lists) {
    const auto was = std::ranges::find(before.lists, list.id, &WaitlistView::id);
    if (was != before.lists.end()) REQUIRE(those_on_both(list, *was) == those_on_both(*was, list));
  }
}

/// Those on a table's lists who have no seat, no offer, and have not turned this seat down.
std::vector<const EntryView*> eligible_for(House& house, const Screens& now, const TableView& table,
                                           std::int64_t seat) {
  const auto& passed = cash::find_seat(house.engine().rows(), {table.id, seat})->passed;
  std::vector<const EntryView*> eligible;
  for (const WaitlistView& list : now.lists) {
    if (list.game_type_id != table.game_type_id ||
        (list.stakes != "any" && list.stakes != table.stakes))
      continue;
    for (const EntryView& entry : list.entries) {
      const PlayerId player = entry.player_id;
      if (!now.seated.contains(player) && !now.held.contains(player) &&
          std::ranges::count(passed, player) == 0) {
        eligible.push_back(&entry);
      }
    }
  }
  return eligible;
}

void check_no_seat_is_left_uncalled(House& house, const Screens& now) {
  for (const TableView& table : now.tables) {
    for (const SeatView& seat : table.seats) {
      if (table.status != cash::TableStatus::open || seat.status != cash::SeatStatus::empty)
        continue;
      REQUIRE(eligible_for(house, now, table, seat.seat_number).empty());
    }
  }
}

/// Returns how many calls there were.
int check_calls_are_in_turn(House& house, const Screens& before, const Screens& now) {
  int calls = 0;
  for (const WaitlistView& list : now.lists) {
    for (const EntryView& called : list.entries) {
      if (!called.hold || before.held.contains(called.player_id)) continue;
      ++calls;
      const auto& table = *std::ranges::find(now.tables, called.hold->table_id, &TableView::id);
      for (const EntryView* other : eligible_for(house, now, table, called.hold->seat)) {
        if (other->waitlist_id != list.id || before.held.contains(other->player_id)) continue;
        REQUIRE(other->position > called.position);
      }
    }
  }
  return calls;
}

void check_the_journal(House& house) {
  std::map<std::string, Money> sums;
  for (const auto& account : house.see(list_balances, {}).accounts)
    sums[account.currency] += account.balance;
  CHECK(sums == std::map<std::string, Money>{{"CHIPS", {}}, {"EUR", {}}});
  CHECK(accepted(house.events({.kind = "core.deadline_passed"})).events.empty());
  house.check_books();
}

struct Tally {
  std::set<std::string> accepted;
  int calls = 0;
  int undone = 0;
};

void play_a_night(unsigned seed, Tally& tally) {
  RandomNight night(seed);
  std::map<Position, Screens> past;
  Screens before(night);
  for (int count = 0; count < 700; ++count) {
    const Position start = night.position();
    const auto step = night.step();
    INFO("seed ", seed, ", step ", count, ": ", step.what, night.story(start));
    REQUIRE(step.verdict != "internal_error");
    if (step.verdict != "accepted") continue;
    tally.accepted.insert(step.what);

    Screens now(night);
    check_nobody_is_doubled(now);
    check_order_is_kept(before, now);
    check_no_seat_is_left_uncalled(night, now);
    if (step.what != "Call" && step.what != "Undo")
      tally.calls += check_calls_are_in_turn(night, before, now);

    if (step.action && night.one_in(6)) {
      accepted(night.undo(step.action));
      now = Screens(night);
      ++tally.undone;
      if (spread::settings_of(night.engine().rows(), night.venue).table_management !=
          spread::TableManagement::automatic) {
        REQUIRE(now.gist() == before.gist());
      }
    }
    if (night.one_in(40)) {
      check_sessions_match_seats(night, now);
      past.emplace(night.position(), now);
    }
    before = std::move(now);
  }

  check_the_journal(night);
  night.options.rebuild = true;
  night.start();
  for (const auto& [position, live] : past) REQUIRE(Screens(night, position) == live);
}

}  // namespace

TEST_CASE("random nights keep every seat, list and account in order, and replay as they were") {
  const char* more = std::getenv("BAIZE_SEEDS");
  Tally tally;
  for (unsigned seed = 1; seed <= (more ? std::stoul(more) : 12); ++seed) play_a_night(seed, tally);
  CHECK(tally.accepted.size() == 32);
  CHECK(tally.calls > 300);
  CHECK(tally.undone > 300);
}

}  // namespace baize::testing::cash_nights_test
