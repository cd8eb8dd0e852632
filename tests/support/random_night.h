#pragma once

#include <functional>
#include <random>

#include "engine/rules/cage/rules.h"
#include "engine/rules/rake/rules.h"
#include "tests/support/cash_room.h"

namespace baize::testing {

/// A small, crowded room in which anything is tried, whether it makes sense or not.
class RandomNight : public CashRoom {
 public:
  struct Step {
    std::string what;
    std::string verdict;
    std::optional<Position> action;
  };

  explicit RandomNight(unsigned seed) : CashRoom({.span = 400}), random_(seed) {
    by_manager = true;
    for (int count = 0; count < 16; ++count) players_.push_back(player(fmt::format("P{}", count)));
    for (int count = 0; count < 5; ++count) tables_.push_back(add_table());
    rakes_ = {RakeId{},
              given(spread::add_rake_structure, {.name = "Pot",
                                                 .type = spread::RakeType::percentage,
                                                 .percentage = Rate{50'000},
                                                 .jackpot_drop = cents(100)})
                  .id,
              given(spread::add_rake_structure, {.name = "Time",
                                                 .type = spread::RakeType::time_rake,
                                                 .time_amount = cents(600),
                                                 .time_interval = 30})
                  .id};
    given(waitlist::open_waitlist, {holdem, "any"});
    set({.call_seated_in_turn = one_in(3),
         .seat_changes_first = one_in(2),
         .table_management =
             one_in(3) ? spread::TableManagement::automatic : spread::TableManagement::suggest,
         .open_at_depth = 3,
         .short_handed = 1,
         .away_minutes = 10,
         .enforce_bars = true,
         .time_grace_minutes = 2});
  }

  bool one_in(int chances) { return roll(chances) == 0; }

  Step step() {
    const auto lists = see(waitlist::list_waitlists, {}).waitlists;
    const auto& list = pick(lists);
    const auto table = view({pick(tables_)});
    const auto seat = table.seats.empty() ? cash::SeatView{table.id, 1} : pick(table.seats);
    const auto lot = roll(100);
    if (lot < 10) return at_a_table(table.id);
    if (lot < 55) return at_a_seat(seat);
    if (lot < 82) return on_a_list(list);
    if (lot < 88) return with_money(table.id);
    if (lot < 93 && !actions_.empty()) {
      const auto back = roll(std::min<std::int64_t>(20, std::ssize(actions_)));
      return attempt(baize::undo, {actions_[actions_.size() - 1 - back]});
    }
    engine().move_clock(engine().now() + minutes(1 + roll(8)));
    return {"Wait", "accepted"};
  }

 private:
  std::int64_t roll(std::int64_t sides) { return static_cast<std::int64_t>(random_() % sides); }

  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items.at(roll(std::ssize(items)));
  }

  template <class Reply, class Input>
  Step attempt(Outcome<Reply> (*rule)(Context&, const Input&), const Input& input) {
    const auto reply = when(rule, input);
    Step done{std::string(Input::schema.name), testing::verdict(reply)};
    if constexpr (!std::is_same_v<Reply, Undone> && requires { reply->action; }) {
      if (reply) done.action = reply->action;
    }
    if (done.action) actions_.push_back(*done.action);
    return done;
  }

  Step at_a_table(CashTableId table) {
    const auto main = one_in(2) ? std::optional(pick(tables_)) : std::nullopt;
    switch (roll(10)) {
      case 0:
        return attempt(cash::close_table, {table});
      case 1:
        return attempt(cash::break_table, {table});
      case 2:
        return attempt(cash::change_table, {.table_id = table, .must_move_for = main});
      case 3:
        return attempt(cash::change_table,
                       {.table_id = table, .rake_id = pick(rakes_), .max_players = 2 + roll(2)});
      default:
        return attempt(cash::open_table, opening(table, {2 + roll(2), one_in(4) ? omaha : holdem,
                                                         200, pick(rakes_), main}));
    }
  }

  Step at_a_seat(const cash::SeatView& seat) {
    const CashTableId table = seat.table_id;
    const auto number = seat.seat_number;
    if (!seat.session_id) {
      if (one_in(8)) return attempt(cash::reserve, {table, number, pick(players_)});
      if (one_in(8)) return attempt(cash::release_seat, {table, number});
      return attempt(cash::sit,
                     {table, number, seat.player_id.value_or(pick(players_)), cents(10000)});
    }
    switch (roll(10)) {
      case 0:
        return attempt(cash::stand, {table, number});
      case 1:
        return attempt(cash::cash_out, {*seat.session_id, cents(roll(30000))});
      case 2:
        return attempt(cash::mark_away, {table, number});
      case 3:
        return attempt(cash::mark_back, {table, number});
      case 4:
        return attempt(cash::buy_more, {*seat.session_id, cents(1 + roll(9000))});
      case 5:
        return attempt(cash::request_seat_change, {seat.session_id, {}, pick(tables_)});
      case 6:
        return with_a_request();
      default:
        return attempt(cash::transfer_player, {table, number, pick(tables_), 1 + roll(3)});
    }
  }

  Step with_a_request() {
    const auto requests = see(cash::list_seat_changes, {}).requests;
    const SeatChangeId id = requests.empty() ? SeatChangeId{} : pick(requests).id;
    if (one_in(2)) return attempt(cash::fulfil_seat_change, {id});
    return one_in(2) ? attempt(cash::decline_seat_change, {id})
                     : attempt(cash::cancel_seat_change, {id});
  }

  Step on_a_list(const waitlist::WaitlistView& list) {
    const PlayerId listed = list.entries.empty() ? pick(players_) : pick(list.entries).player_id;
    switch (roll(14)) {
      case 0:
        return attempt(waitlist::remove, {list.id, listed});
      case 1:
        return attempt(waitlist::call, {list.id, listed, {}, {}, "A reason"});
      case 2:
        return attempt(waitlist::restore,
                       {list.id, list.expired.empty() ? listed : pick(list.expired).player_id});
      case 3:
        if (one_in(5)) return attempt(players::bar_player, {listed, "A reason"});
        return attempt(players::lift_bar, {pick(players_)});
      case 4:
      case 5:
      case 6:
        return attempt(waitlist::respond,
                       {list.id, listed, static_cast<waitlist::Answer>(roll(3))});
      default:
        return attempt(waitlist::join, {list.id, pick(players_)});
    }
  }

  Step with_money(CashTableId table) {
    const Money amount = cents(1 + roll(5000));
    switch (roll(8)) {
      case 0:
        return attempt(rake::count_drop, {.table_id = table, .total_rake = amount});
      case 1:
        return attempt(cage::count_cage, {amount, amount});
      case 2:
        return attempt(cage::pay_jackpot, {pick(players_), cents(50)});
      case 3:
        return attempt(cage::fill_table, {table, amount});
      case 4:
        return attempt(cage::redeem_chips, {pick(players_), amount});
      default:
        return attempt(rake::enter_hand, {table, amount});
    }
  }

  std::mt19937 random_;
  std::vector<PlayerId> players_;
  std::vector<CashTableId> tables_;
  std::vector<RakeId> rakes_;
  std::vector<Position> actions_;
};

}  // namespace baize::testing
