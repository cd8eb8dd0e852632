// Taking back what happened on the floor. What staff did is refused once it has been overtaken.
// What the floor did by itself is taken back if it can be, and run_the_floor() sees to the rest.

#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/rake/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/players/players.h"
#include "projections/tournament/presence.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

using Done = Outcome<void>;

Refusing overtaken() { return refuse(Refusal::action_overtaken); }

/// Whoever really belongs in a seat comes before any hold on it.
Done clear_for_return(Context& at, Place place) {
  const auto* seat = find_seat(at.rows, place);
  if (!seat) return refuse(Refusal::table_not_open);
  if (seat->session_id) return refuse(Refusal::seat_taken);
  release(at, place, Release::withdrawn);
  return {};
}

Done unadd(Context& at, const Envelope&, const TableAdded& event) {
  const auto& table = at.rows.get<CashTable>(event.table_id);
  if (!is_spare(table)) return overtaken();
  at.record(TableRemoved{table.id});
  return {};
}

Done unremove(Context& at, const Envelope&, const TableRemoved& event) {
  const auto& table = at.rows.get<CashTable>(event.table_id);
  if (!table.removed) return overtaken();
  if (auto own = check_setup(at, table.id, {table.setup.table_number}); !own) return own;
  at.record(TableAdded{table.id, table.setup.table_number, table.setup.notes});
  return {};
}

Done unopen(Context& at, const Envelope& then, const TableOpened& event) {
  const auto& table = at.rows.get<CashTable>(event.table_id);
  if (table.status == TableStatus::closed || table.opened_at != then.at || occupied(table) > 0) {
    return event.automatic ? Done{} : overtaken();
  }
  close(at, table.id);
  return {};
}

Done unchange(Context& at, const Envelope& then, const TableChanged& event) {
  const auto& table = at.rows.get<CashTable>(event.table_id);
  if (table.setup == event.setup && !table.tournament_id) {
    return set_up(at, event.table_id, event.was);
  }
  return then.position == then.command ? overtaken() : Done{};
}

Done unbreak(Context& at, const Envelope&, const TableBreaking& event) {
  if (at.rows.get<CashTable>(event.table_id).status != TableStatus::breaking) {
    return event.automatic ? Done{} : overtaken();
  }
  at.record(TableRestored{event.table_id, TableStatus::open});
  return {};
}

Done unclose(Context& at, const Envelope& then, const TableClosed& event) {
  const CashTable table = at.rows.get<CashTable>(event.table_id);
  if (!is_spare(table) || table.closed_at != then.at || !check_setup(at, table.id, table.setup)) {
    return overtaken();
  }
  const auto& dealt = *table.setup.spread;
  const auto list = waitlist::ensure_open(at, dealt.game_type_id, dealt.stakes);
  if (!list) return refusal_of(list);
  at.record(TableRestored{table.id, event.was});
  return {};
}

Done unhold(Context& at, const Envelope&, const SeatHeld& event) {
  const Place place{event.table_id, event.seat};
  const auto* seat = find_seat(at.rows, place);
  if (seat && seat->hold && seat->hold->id == event.hold.id) release(at, place, Release::withdrawn);
  return {};
}

/// With time enough to answer.
void hold_again(Context& at, Place place, Hold hold) {
  if (hold.player_id && (place_held_for(at.rows, *hold.player_id) ||
                         at.rows.get<players::Player>(*hold.player_id).merged_into)) {
    return;
  }
  if (hold.entry_id) {
    const auto& entry = at.rows.get<waitlist::Entry>(*hold.entry_id);
    const auto& list = at.rows.get<waitlist::Waitlist>(entry.waitlist_id);
    if (!is_listed(entry) || !is_for(list, at.rows.get<CashTable>(place.table_id))) return;
  }
  if (!clear_for_return(at, place)) return;
  if (hold.until) hold.until = std::max(*hold.until, answer_by(at));
  hold_seat(at, place, hold);
}

Done unanswer(Context& at, const Envelope&, const CallAnswered& event) {
  const Place place{event.table_id, event.seat};
  const auto* seat = find_seat(at.rows, place);
  if (!seat || !seat->hold || seat->hold->id != event.was.id) return overtaken();
  release(at, place, Release::withdrawn);
  hold_again(at, place, event.was);
  return {};
}

Done unrelease(Context& at, const Envelope&, const SeatReleased& event) {
  hold_again(at, {event.table_id, event.seat}, event.hold);
  return {};
}

Done unsit(Context& at, const Envelope&, const PlayerSat& event) {
  const auto& session = at.rows.get<Session>(event.session_id);
  if (!is_live(session) || !session.buyins.empty() || !session.time_charged.is_zero()) {
    return overtaken();
  }
  at.record(SessionVoided{session.id, session.player_id, session.table_id});
  return {};
}

Done unmove(Context& at, const Envelope&, const PlayerMoved& event) {
  const auto& session = at.rows.get<Session>(event.session_id);
  if (!is_live(session) || place_of(session) != Place{event.table_id, event.seat})
    return overtaken();
  if (auto clear = clear_for_return(at, {event.from_table_id, event.from_seat}); !clear)
    return clear;
  at.record(PlayerMoved{event.session_id, event.player_id, event.table_id, event.seat,
                        event.from_table_id, event.from_seat, event.was, event.seniority});
  rake::charge_time(at, id_cast(event.session_id));
  return {};
}

Done unstand(Context& at, const Envelope& then, const PlayerStood& event) {
  const auto& session = at.rows.get<Session>(event.session_id);
  const auto& table = at.rows.get<CashTable>(event.table_id);
  if (session.ended_at != then.at || session.voided || session.cashout ||
      table.setup.waitlist_id != session.waitlist_id ||
      at.rows.get<players::Player>(event.player_id).merged_into) {
    return overtaken();
  }
  if (session_of(at.rows, event.player_id) || tournament::is_playing(at.rows, event.player_id)) {
    return refuse(Refusal::player_already_seated);
  }
  if (auto may = players::may_play(at, event.player_id); !may) return may;
  if (is_barred(at, event.player_id) && !at.by_manager()) return refuse(Refusal::player_barred);
  if (auto clear = clear_for_return(at, place_of(session)); !clear) return clear;
  at.record(SessionResumed{event.session_id, event.player_id, event.table_id, event.seat});
  rake::charge_time(at, id_cast(event.session_id));
  return {};
}

Done unaway(Context& at, const Envelope&, const PlayerAway& event) {
  const auto& session = at.rows.get<Session>(event.session_id);
  if (!is_live(session) || !session.absence) return overtaken();
  if (event.was) {
    at.record(PlayerAway{session.id, session.player_id, *event.was, session.absence});
  } else {
    at.record(PlayerBack{session.id, session.player_id, *session.absence});
  }
  return {};
}

Done unback(Context& at, const Envelope&, const PlayerBack& event) {
  const auto& session = at.rows.get<Session>(event.session_id);
  if (!is_live(session) || session.absence) return overtaken();
  at.record(PlayerAway{session.id, session.player_id, event.was});
  return {};
}

Done unrequest(Context& at, const Envelope&, const SeatChangeRequested& event) {
  if (at.rows.get<SeatChange>(event.request_id).status != RequestStatus::pending)
    return overtaken();
  at.record(SeatChangeMarked{event.request_id, event.player_id, RequestStatus::cancelled});
  return {};
}

Done unmark(Context& at, const Envelope&, const SeatChangeMarked& event) {
  const auto& request = at.rows.get<SeatChange>(event.request_id);
  if (!at.rows.get<Session>(request.session_id).request_id) {
    at.record(SeatChangeMarked{event.request_id, event.player_id, RequestStatus::pending});
  }
  return {};
}

}  // namespace

std::vector<Reversal> reversals() {
  return {reversal(unadd),         reversal(unremove), reversal(unopen),    reversal(unchange),
          reversal(unbreak),       reversal(unclose),  reversal(unhold),    reversal(unanswer),
          reversal(unrelease),     reversal(unsit),    reversal(unmove),    reversal(unstand),
          reversal(unaway),        reversal(unback),   reversal(unrequest), reversal(unmark),
          stands<RuleOverridden>()};
}

}  // namespace baize::cash
