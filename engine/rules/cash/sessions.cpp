#include "engine/rules/cage/rules.h"
#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/players/rules.h"
#include "projections/spread/spread.h"

namespace baize::cash {
namespace {

/// Money that was tracked going in can always be tracked coming out.
Outcome<SessionView> end_session(Context& at, const Session& session, std::optional<Money> amount,
                                 std::optional<cage::Tender> tender) {
  if (amount && session.buyins.empty() && !spread::settings_of(at).track_money) {
    return refuse(Refusal::money_not_tracked);
  }
  const SessionId id = session.id;
  const CashTableId table = session.table_id;
  const bool is_leaving = is_live(session);

  if (is_leaving) leave(at, id);
  if (amount) {
    if (const auto paid = cage::cash_out(at, id, *amount, tender); !paid) return refusal_of(paid);
  }
  if (is_leaving) close_if_emptied(at, table);
  return finish(at, id);
}

Outcome<const Session*> standing_session(const Reading& at, SessionId id) {
  auto session = find_session(at, id);
  if (session && (*session)->voided) return refuse(Refusal::player_not_seated);
  return session;
}

}  // namespace

Outcome<SessionView> buy_more(Context& at, const BuyMore& command) {
  const auto found = standing_session(at, command.session_id);
  if (!found) return refusal_of(found);
  const Session& session = **found;
  if (!spread::settings_of(at).track_money) return refuse(Refusal::money_not_tracked);
  if (const auto may = players::may_play(at, session.player_id); !may) return refusal_of(may);

  HouseRules rules(at, session.player_id, command.override_reason);
  const auto& table = at.rows.get<CashTable>(session.table_id);
  const auto bought =
      (is_live(session) ? rules.admit() : rules.insist(Refusal::player_not_seated))
          .and_then([&] { return rules.allow_top_up(table, command.amount, "amount"); })
          .and_then([&] {
            return cage::buy_in(at, command.session_id, command.amount,
                                command.type.value_or(BuyInType::rebuy), command.tender);
          });
  if (!bought) return refusal_of(bought);
  return with_action(at, view_of(at.rows, at.rows.get<Session>(command.session_id)));
}

Outcome<SessionView> stand(Context& at, const StandPlayer& command) {
  const auto session = session_in(at, {command.table_id, command.seat});
  if (!session) return refusal_of(session);
  return end_session(at, **session, command.cashout, command.tender);
}

Outcome<SessionView> cash_out(Context& at, const CashOut& command) {
  const auto session = standing_session(at, command.session_id);
  if (!session) return refusal_of(session);
  if ((*session)->cashout) return refuse(Refusal::player_cashed_out);
  if (!command.amount && spread::settings_of(at).track_money) {
    return invalid("amount", Cause::missing);
  }
  return end_session(at, **session, command.amount, command.tender);
}

Outcome<SeatView> mark_away(Context& at, const MarkAway& command) {
  const Place place{command.table_id, command.seat};
  const auto found = session_in(at, place);
  if (!found) return refusal_of(found);
  const Session session = **found;
  const auto allowed = minutes(spread::settings_of(at).away_minutes);

  Absence absence = session.absence.value_or(
      Absence{at.now, allowed > Duration{} ? std::optional(at.now + allowed) : std::nullopt});
  if (command.override_reason && absence.limit) {
    const auto excused =
        HouseRules(at, session.player_id, command.override_reason).insist(Refusal::away_too_long);
    if (!excused) return refusal_of(excused);
    absence = {absence.since};
  }
  if (absence != session.absence) {
    at.record(PlayerAway{session.id, session.player_id, absence, session.absence});
  }
  return finish(at, place);
}

Outcome<SeatView> mark_back(Context& at, const MarkBack& command) {
  const Place place{command.table_id, command.seat};
  const auto found = session_in(at, place);
  if (!found) return refusal_of(found);

  const Session& session = **found;
  if (session.absence) at.record(PlayerBack{session.id, session.player_id, *session.absence});
  return finish(at, place);
}

void flag_absence(Context& at, AnyId session) {
  const auto& away = at.rows.get<Session>(id_cast<SessionId>(session));
  at.record(AwayTooLong{away.id, away.player_id});
}

}  // namespace baize::cash
