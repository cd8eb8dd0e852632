// A member's card at a kiosk, with nobody there to use their judgement.

#include <algorithm>

#include "engine/rules/booking/rules.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/staff/rules.h"
#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "projections/lobby/public_name.h"
#include "projections/players/players.h"

namespace baize::booking {
namespace {

using hall::HallTable;

/// What came of a tap, and where.
struct Welcome {
  Greeting greeting;
  std::optional<HallTableId> table_id;
};

const HallTable* table_played_by(const Reading& at, PlayerId member) {
  for (const HallTable* table : hall::tables_of(at)) {
    if (!table->session_id) continue;
    const auto player = at.rows.get<hall::Session>(*table->session_id).player_id;
    if (player && players::get_player(at.rows, *player).id == member) return table;
  }
  return nullptr;
}

/// Of several that are due, the one at the wanted table.
std::optional<Booking> due_booking(const Reading& at, PlayerId member,
                                   std::optional<HallTableId> wanted) {
  auto due = awaiting(at, member);
  std::erase_if(due, [&](const Booking* one) { return at.now < check_in_from(at, *one); });
  if (due.empty()) return std::nullopt;
  const auto here =
      std::ranges::find_if(due, [&](const Booking* one) { return one->plan.table_id == wanted; });
  return here == due.end() ? *due.front() : **here;
}

Outcome<Welcome> admit_party(Context& at, const Booking& booking, std::optional<HallTableId> own) {
  const HallTableId table = booking.plan.table_id;
  if (own && own != table) return Welcome{Greeting::booked_elsewhere, table};
  if (!hall::free_table(at, table) ||
      !is_unclaimed(at, table, {at.now, booking.plan.ends_at}, booking.id)) {
    return Welcome{Greeting::see_desk};
  }
  return check_in(at, {booking.id}).map([&](const BookingView&) {
    return Welcome{Greeting::checked_in, table};
  });
}

Outcome<HallTableId> table_to_start(const Context& at, std::optional<HallTableId> wanted) {
  if (!wanted) {
    // The one that is free for longest, so that they are least likely to be moved.
    const auto free = screen_of(at, at.actor_id()).tables;
    if (free.empty()) return refuse(Refusal::table_not_available);
    const auto free_until = [&](const KioskTable& table) {
      return table.booked_at.value_or(at.now + days(1));
    };
    return std::ranges::max_element(free, {}, free_until)->id;
  }
  const auto table = hall::free_table(at, *wanted);
  if (!table) return refusal_of(table);
  if (offer_of(at, **table).offer == Offer::kept) return refuse(Refusal::table_booked);
  return *wanted;
}

Outcome<Welcome> welcome_member(Context& at, const players::Player& member, const Tap& command) {
  const auto own = table_of_kiosk(at.rows, at.venue_id, at.actor_id());
  if (own && command.table_id && own != command.table_id) return not_found("table_id");
  if (member.bar_reason || !players::may_play(at, member.id)) return Welcome{Greeting::see_desk};
  if (const auto* table = table_played_by(at, member.id))
    return Welcome{Greeting::already_playing, table->id};

  const auto wanted = own ? own : command.table_id;
  if (const auto booking = due_booking(at, member.id, wanted))
    return admit_party(at, *booking, own);
  return table_to_start(at, wanted)
      .and_then([&](HallTableId table) { return hall::start(at, {table, member.id}); })
      .map([](const hall::TableView& table) { return Welcome{Greeting::started, table.id}; });
}

}  // namespace

Outcome<Kiosk> place_kiosk(Context& at, const AddKiosk& command) {
  if (command.table_id) {
    if (const auto table = hall::find_table(at, *command.table_id); !table)
      return refusal_of(table);
  }
  return staff::name_program(at, {command.name}).map([&](const staff::Program& kiosk) {
    at.record(KioskPlaced{kiosk.id, command.table_id});
    return at.rows.get<Kiosk>(at.venue_id, kiosk.id);
  });
}

Outcome<Tapped> tap(Context& at, const Tap& command) {
  const auto* card = at.rows.find<players::CardOf>(players::card_handle(at.secrets, command.card));
  if (!card) return not_found("card");
  const players::Player member = players::get_player(at.rows, card->player_id);

  return welcome_member(at, member, command).map([&](const Welcome& welcome) {
    Tapped tapped{welcome.greeting, lobby::first_name_and_initial(at.secrets.name(member.name))};
    if (!welcome.table_id) return tapped;
    const KioskTable table = offer_of(at, at.rows.get<HallTable>(*welcome.table_id));
    tapped.table = table.name;
    tapped.booked_at = table.booked_at;
    return tapped;
  });
}

}  // namespace baize::booking
