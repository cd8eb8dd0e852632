#include "engine/rules/cage/rules.h"
#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/tournament/presence.h"

namespace baize::cash {
namespace {

bool is_due_to_move(const Reading& at, const Session& session, Place to) {
  const auto& table = at.rows.get<CashTable>(session.table_id);
  return table.venue_id == at.venue_id && (table.status == TableStatus::breaking ||
                                           place_held_for(at.rows, session.player_id) == to);
}

Outcome<void> check_buyin(const Reading& at, HouseRules& rules, const SitPlayer& command,
                          const Session* playing) {
  const bool tracks_money = spread::settings_of(at).track_money;
  if (command.buyin && !tracks_money) return refuse(Refusal::money_not_tracked, {.field = "buyin"});
  const auto& table = at.rows.get<CashTable>(command.table_id);
  const Money amount = command.buyin.value_or(Money{});
  if (playing) {
    return rules.allow_move(*playing, table, amount).and_then([&] {
      return rules.allow_top_up(table, amount, "buyin");
    });
  }
  if (!tracks_money) return {};
  return command.buyin ? rules.allow_buyin(table, amount) : invalid("buyin", Cause::missing);
}

}  // namespace

Outcome<SeatView> sit(Context& at, const SitPlayer& command) {
  const Place place{command.table_id, command.seat};
  const auto* person = players::find_player(at.rows, command.player_id);
  if (!person) return not_found("player_id");
  const PlayerId player = person->id;
  if (const auto free = check_seat_for(at, place, player); !free) return refusal_of(free);
  const Session* playing = session_of(at.rows, player);
  if (playing ? !is_due_to_move(at, *playing, place) : tournament::is_playing(at.rows, player)) {
    return refuse(Refusal::player_already_seated);
  }
  HouseRules rules(at, player, command.override_reason);
  const auto allowed =
      rules.admit().and_then([&] { return check_buyin(at, rules, command, playing); });
  if (!allowed) return refusal_of(allowed);

  if (playing) {
    move(at, playing->id, place);
  } else {
    begin_session(at, place, player, seal_note(at, player, command.notes));
  }
  if (command.buyin) {
    const auto bought = cage::buy_in(at, session_of(at.rows, player)->id, *command.buyin,
                                     playing ? BuyInType::addon : BuyInType::buyin, command.tender);
    if (!bought) return refusal_of(bought);
  }
  return finish(at, place);
}

Outcome<SessionView> transfer_player(Context& at, const TransferPlayer& command) {
  const auto found = session_in(at, {command.table_id, command.from_seat}, "from_seat");
  if (!found) return refusal_of(found);
  const SessionId session = (*found)->id;
  const PlayerId player = (*found)->player_id;
  const Place to{command.to_table_id.value_or(command.table_id), command.to_seat};
  HouseRules rules(at, player, command.override_reason);
  const auto allowed =
      check_seat_for(at, to, player, "to_seat")
          .and_then([&] { return rules.admit(); })
          .and_then([&] { return rules.allow_move(**found, at.rows.get<CashTable>(to.table_id)); });
  if (!allowed) return refusal_of(allowed);

  move(at, session, to);
  return finish(at, session);
}

Outcome<SeatView> reserve(Context& at, const ReserveSeat& command) {
  const Place place{command.table_id, command.seat};
  if (const auto free = check_seat_for(at, place, {}); !free) return refusal_of(free);
  if (find_seat(at.rows, place)->hold) return refuse(Refusal::seat_reserved);
  const auto kept = minutes(command.minutes.value_or(spread::settings_of(at).reserve_minutes));
  Hold hold{.kind = HoldKind::reservation, .until = at.now + kept};

  if (command.player_id) {
    const auto* player = players::find_player(at.rows, *command.player_id);
    if (!player) return not_found("player_id");
    if (place_held_for(at.rows, player->id)) return refuse(Refusal::seat_already_held);
    const auto admitted = HouseRules(at, player->id, command.override_reason).admit();
    if (!admitted) return refusal_of(admitted);
    hold.player_id = player->id;
  }
  hold_seat(at, place, hold);
  return finish(at, place);
}

Outcome<SeatView> release_seat(Context& at, const ReleaseSeat& command) {
  const Place place{command.table_id, command.seat};
  const auto seat = find_place(at, place);
  if (!seat) return refusal_of(seat);
  if (!(*seat)->hold) return refuse(Refusal::seat_not_reserved);

  release(at, place, Release::passed);
  return finish(at, place);
}

}  // namespace baize::cash
