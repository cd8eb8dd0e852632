// Tables, seats and hands.

#include <algorithm>

#include "projections/feed/feeds.h"
#include "projections/feed/hands.h"
#include "projections/feed/sittings.h"
#include "projections/rakeback/rakeback.h"

namespace baize::feed {
namespace {

Money signed_as(int sign, Money amount) { return sign > 0 ? amount : -amount; }

void note_report(Rows& rows, const Stamp& stamp, FeedId feed, Digest handle) {
  rows.put(Heard{handle});
  rows.edit<Pulse>(feed).last_report_at = stamp.at;
}

void count_seat(Rows& rows, Stay& stay, Move move, std::optional<Money> amount, int sign) {
  if (!amount) {
    stay.blanks += sign;
    return;
  }
  const Flows flows = flows_of(move, signed_as(sign, *amount));
  add_flows(rows, stay.feed_id, stay.money_type, flows);
  stay.bought_in += flows.bought_in;
  stay.cashed_out += flows.cashed_out;
  if (move == Move::sit) tally(stay.arrivals, *amount, sign);
  if (move == Move::top_up && amount->is_positive()) tally(stay.growth, *amount, sign);
  if (move == Move::leave) tally(stay.departures, *amount, -sign);
}

void count_for_table(Rows& rows, const Played& played, int sign) {
  const Hand& hand = booked(played);
  auto& totals =
      rows.edit_or_add(TableDay{played.feed_id, played.day, hand.table_number, money_type_of(hand)})
          .totals;
  auto total = std::ranges::find(totals, hand.stakes, &StakeTotal::stakes);
  if (total == totals.end()) total = totals.insert(total, {hand.stakes});
  total->hands += sign;
  total->rake += signed_as(sign, hand.rake);
  if (total->hands == 0) totals.erase(total);
}

void count_for_players(Rows& rows, const Played& played, int sign) {
  const Hand& hand = booked(played);
  const auto* late = rakeback::paid_period_of(rows, played.day);
  const auto count = [&](OutsiderId player, const Shares& shares, Money result) {
    auto& day = rows.edit_or_add(PlayerDay{played.feed_id, played.day, player, hand.money_type});
    day.hands += sign;
    day.result += signed_as(sign, result);
    for (const auto method : {&Shares::dealt, &Shares::contributed, &Shares::weighted})
      day.shares.*method += signed_as(sign, shares.*method);
    if (!late || player.is_nobody()) return;
    rows.edit_or_add(rakeback::LateRake{late->id, player, hand.money_type}).rake +=
        signed_as(sign, share_by(late->terms.method, shares));
  };
  if (hand.parts.empty()) return count({}, {hand.rake, hand.rake, hand.rake}, {});
  const auto shares = shares_of(hand);
  for (std::size_t at = 0; at < shares.size(); ++at)
    count(hand.parts[at].player_id, shares[at], result_of(hand.parts[at]).value_or(Money{}));
}

void count_for_stacks(Rows& rows, FeedId feed, const Hand& hand, int sign) {
  for (const Part& part : hand.parts) {
    const bool is_their_first =
        &*std::ranges::find(hand.parts, part.player_id, &Part::player_id) == &part;
    if (is_their_first && !part.player_id.is_nobody()) count_part(rows, feed, hand, part, sign);
  }
}

/// Puts the booked version in the books, or with a `sign` of -1 takes it out.
void count_hand(Rows& rows, const Played& played, int sign) {
  const Hand& hand = booked(played);
  Purse& purse = rows.edit_or_add(Purse{played.feed_id, money_type_of(hand)});
  purse.hands += sign;
  purse.flows += sign > 0 ? flows_of(hand) : -flows_of(hand);

  Table& table = rows.edit_or_add(Table{played.feed_id, hand.table_number});
  table.money_type = std::max(table.money_type, money_type_of(hand));
  table.hands += sign;
  if (hand.number >= table.last_hand) {
    table.last_hand = hand.number;
    table.last_hand_at = played.at;
    table.stakes = hand.stakes;
  }
  if (hand.tournament != 0) return;

  count_for_table(rows, played, sign);
  count_for_players(rows, played, sign);
  // Histories are a sample of a table's hands, with no word of who sat down or left.
  if (rows.get<Feed>(played.feed_id).source == Source::platform)
    count_for_stacks(rows, played.feed_id, hand, sign);
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const TableReported& event) {
  note_report(rows, stamp, event.feed_id, event.handle);
  rows.edit_or_add(Table{event.feed_id, event.table_number}).name = event.name;
}

void reduce(Rows& rows, const Stamp& stamp, const SeatReported& event) {
  note_report(rows, stamp, event.feed_id, event.handle);
  Table& table = rows.edit_or_add(Table{event.feed_id, event.table_number});
  table.reports_sittings |= event.move == Move::sit;
  if (event.move != Move::other) {
    count_seat(rows, edit_stay(rows, event.feed_id, event.table_number, event.player_id),
               event.move, event.amount, 1);
  }
  if (event.sitting == 0) return;

  Sitting& sitting = rows.edit_or_add(Sitting{event.player_id, event.sitting, event.table_number});
  sitting.terms.rate = std::max(sitting.terms.rate, event.terms.rate);
  sitting.terms.cap = std::max(sitting.terms.cap, event.terms.cap);
  if (event.move != Move::sit) return;
  if (std::exchange(sitting.is_reported, true)) {
    count_seat(rows, edit_stay(rows, event.feed_id, sitting.table_number, event.player_id),
               Move::sit, sitting.buy_in, -1);
  }
  sitting.buy_in = event.amount;
  move_sitting(rows, event.feed_id, sitting, event.table_number);
}

void reduce(Rows& rows, const Stamp&, const TopUpDecided& event) {
  const int sign = event.amount.is_positive() ? 1 : -1;
  count_seat(rows, rows.edit<Stay>(event.feed_id, event.table_number, event.player_id),
             Move::top_up, signed_as(sign, event.amount), sign);
}

void reduce(Rows& rows, const Stamp&, const StayRevised& event) {
  Stay& stay = rows.edit<Stay>(event.feed_id, event.table_number, event.player_id);
  add_flows(rows, stay.feed_id, stay.money_type, -flows_of(stay));
  stay.money_type = event.money_type;
  stay.carried_in = event.carried_in;
  add_flows(rows, stay.feed_id, stay.money_type, flows_of(stay));
}

void reduce(Rows& rows, const Stamp& stamp, const HandPlayed& event) {
  Played& played = rows.put(Played{event.feed_id, event.number, stamp.at, stamp.day});
  played.versions.push_back({event.hand, stamp.position});
  count_hand(rows, played, 1);
  auto& pulse = rows.edit<Pulse>(event.feed_id);
  pulse.last_report_at = event.received_at;
  pulse.lag_seconds = event.lag_seconds;
}

void reduce(Rows& rows, const Stamp& stamp, const HandDisputed& event) {
  rows.edit<Played>(event.feed_id, event.number).versions.push_back({event.hand, stamp.position});
}

void reduce(Rows& rows, const Stamp& stamp, const VersionBooked& event) {
  Played& played = rows.edit<Played>(event.feed_id, event.number);
  count_hand(rows, played, -1);
  played.booked = event.version - 1;
  played.at = stamp.at;
  played.day = stamp.day;
  if (event.reason) played.decided = std::ssize(played.versions);
  count_hand(rows, played, 1);
}

void reduce(Rows& rows, const Stamp& stamp, const HistoryReported& event) {
  note_report(rows, stamp, event.feed_id, event.handle);
  rows.put(HistoryOf{event.feed_id, event.number, stamp.position});
}

void reduce(Rows& rows, const Stamp& stamp, const MessageSetAside& event) {
  note_report(rows, stamp, event.feed_id, event.handle);
}

}  // namespace baize::feed
