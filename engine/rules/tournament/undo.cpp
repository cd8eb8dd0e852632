// A command's own event is refused once it has been overtaken. What followed from it is taken back
// if it can be, and settle() sees to the rest.

#include <algorithm>

#include "engine/rules/tournament/breaking.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/tournament/seating.h"
#include "engine/rules/tournament/steps.h"
#include "projections/tournament/clock.h"

namespace baize::tournament {
namespace {

using Done = Outcome<void>;

constexpr auto done = [](const auto&) {};

Refusing overtaken() { return refuse(Refusal::action_overtaken); }
bool was_asked_for(const Envelope& then) { return then.position == then.command; }

Done unstart(Context& at, const Envelope&, const StatusChanged& event) {
  const TournamentId id = event.tournament_id;
  if (event.status == Status::finished || event.was == Status::finished) return {};
  if (event.was != Status::registering) return refuse(Refusal::cannot_undo);
  const auto& tournament = at.rows.get<Tournament>(id);
  const auto& totals = at.rows.get<Totals>(id);
  if (tournament.status != Status::running || tournament.deal ||
      totals.remaining != totals.entries || totals.rebuys + totals.addons > 0) {
    return overtaken();
  }
  at.record(StatusChanged{id, Status::registering, Status::running});
  settle(at, id);
  return {};
}

Done unset_clock(Context& at, const Envelope&, const ClockSet& event) {
  const auto& tournament = at.rows.get<Tournament>(event.tournament_id);
  const formats::Blinds& blinds = tournament.setup.blinds;
  if (tournament.status != Status::running || tournament.clock != event.clock ||
      event.was.step >= std::ssize(blinds.steps)) {
    return overtaken();
  }
  const Clock now = advanced(tournament.clock, at.now);
  Clock clock = event.was;
  clock.since = at.now;
  clock.played = now.played;
  at.record(ClockSet{tournament.id, ClockAction::jump, level_of(blinds, clock.step), clock, now});
  return {};
}

Done unsell(Context& at, const Envelope&, const TicketSold& event) {
  return refund_ticket(at, {event.tournament_id, event.ticket_id}).map(done);
}

Done unopen(Context& at, const Envelope&, const TableOpened& event) {
  const auto* table = at.rows.find<Table>(event.tournament_id, event.table_number);
  if (table && players_at(*table).empty()) {
    at.record(TableClosed{event.tournament_id, event.table_number});
  }
  return {};
}

Done put_table_back(Context& at, const Envelope& then, const TableBroken& event) {
  if (!was_asked_for(then)) return {};
  const auto& latest = at.rows.get<Layout>(event.tournament_id).last_break;
  const bool is_latest = latest && latest->position == then.position;
  return is_latest && unbreak(at, event.tournament_id, then.position) ? Done{} : overtaken();
}

bool came_with_an_entry(const Context& at, const Envelope& then) {
  return std::ranges::any_of(at.history().events_of(then.command), [](const Draft& draft) {
    return draft.envelope.kind == PlayerEntered::schema.event;
  });
}

Done unseat(Context& at, const Envelope& then, const PlayerSeated& event) {
  const TournamentId id = event.tournament_id;
  // An entry can seat others too, who play on. Its own seat goes with its ticket.
  if (came_with_an_entry(at, then)) return {};
  if (at.rows.get<Entrant>(event.player_id, id).seat != Seat{event.table_number, event.seat}) {
    return {};
  }
  if (!event.from) {
    at.record(PlayerUnseated{id, event.player_id});
  } else if (check_seat(at, id, *event.from, "action")) {
    seat_player(at, id, event.player_id, *event.from, false);
  } else if (was_asked_for(then)) {
    return overtaken();
  }
  return {};
}

Done undraw(Context& at, const Envelope&, const SeatsRedrawn& event) {
  SeatsRedrawn back = event;
  for (Move& move : back.moves) {
    if (at.rows.get<Entrant>(move.player_id, back.tournament_id).seat != move.to)
      return overtaken();
    std::swap(move.from, move.to);
  }
  at.record(back);
  return {};
}

Done unbust(Context& at, const Envelope&, const PlayersBusted& event) {
  return undo_bust(at, {event.tournament_id, event.bust_id}).map(done);
}

Done undeal(Context& at, const Envelope&, const DealMade& event) {
  if (at.rows.get<Tournament>(event.tournament_id).deal != event.deal) return overtaken();
  return undo_deal(at, {event.tournament_id}).map(done);
}

Done unpay(Context& at, const Envelope&, const WinningsPaid& event) {
  return void_payout(at, {event.tournament_id, event.payout_id}).map(done);
}

}  // namespace

std::vector<Reversal> reversals() {
  return {reversal(unstart),        reversal(unset_clock),    reversal(unsell),
          reversal(unopen),         reversal(put_table_back), reversal(unseat),
          reversal(undraw),         reversal(unbust),         reversal(undeal),
          reversal(unpay),          stands<PlayerEntered>(),  stands<ChipsCounted>(),
          stands<OverlayChanged>(), stands<PlayerUnseated>(), stands<TableClosed>()};
}

}  // namespace baize::tournament
