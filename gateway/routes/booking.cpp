// Bookings, and kiosks: how they are let in, and what they may do.

#include <algorithm>

#include "engine/rules/booking/rules.h"
#include "events/text.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/issuing.h"
#include "projections/booking/bookings.h"

namespace baize::gateway {
namespace {

constexpr Access kiosks{Role::kiosk};
constexpr std::int64_t most_kiosks = 500;

std::vector<booking::KioskView> kiosks_of(const Call& call) {
  const RowSource& rows = call.site.engine.rows();
  const auto tokens = credentials_where(call.site, [&](const Caller& holder) {
    return holder.role == Role::kiosk && venue_for(holder, std::nullopt, rows) == call.venue_id;
  });
  std::vector<booking::KioskView> views;
  for (const staff::CredentialView& token : tokens.credentials) {
    views.push_back({.id = token.id, .name = token.name, .issued_at = token.issued_at});
    const ActorId kiosk = call.site.credentials.all().at(token.id).actor_id;
    if (const auto table = booking::table_of_kiosk(rows, call.venue_id, kiosk))
      views.back().table = rows.get<hall::HallTable>(*table).setup.name;
  }
  return views;
}

template <class Input>
void submit_for(const Call& call, const Rule& rule, const Input& input, Engine::Respond then) {
  Engine& engine = call.site.engine;
  call.site.trail.follow(call.caller.actor_id, engine.position() + 1, call.request);
  Submission submission{call.caller.actor_id, call.venue_id};
  submission.commands.push_back({&rule, Value::of(input)});
  engine.submit(std::move(submission), std::move(then));
}

/// A kiosk acts under its name, which is also what its table is known by. So no two share one.
void add_kiosk(const CallPtr& call, const booking::AddKiosk& request) {
  static const Rule rule = rule_of("place a kiosk", booking::place_kiosk);
  const auto others = kiosks_of(*call);
  if (std::ssize(others) >= most_kiosks) return call->answer(limit_reached("kiosks", most_kiosks));
  const auto has_name = [&](const auto& other) {
    return folded(other.name) == folded(request.name);
  };
  if (std::ranges::any_of(others, has_name)) return call->answer(refuse(Refusal::name_in_use));

  submit_for(*call, rule, request, [call](const Answer& placed) {
    call->answer_with([&]() -> Outcome<staff::Issued> {
      if (!placed.replies) return refusal_of(placed.replies);
      const ActorId kiosk = placed.replies->front().as<booking::Kiosk>().actor_id;
      const staff::Credential token{staff::Grant::api_token, kiosk, Role::kiosk, {call->venue_id}};
      return as_link(issue(call->site, token, std::nullopt), "/kiosk", call->site.public_url);
    });
  });
}

void list_kiosks(const CallPtr& call, const booking::ListKiosks&) {
  call->answer<booking::Kiosks>(booking::Kiosks{kiosks_of(*call)});
}

void revoke_kiosk(const CallPtr& call, const booking::RevokeKiosk& request) {
  if (std::ranges::count(kiosks_of(*call), request.credential_id, &booking::KioskView::id) == 0)
    return call->answer(not_found("credential_id"));
  call->site.credentials.revoke(request.credential_id);
  call->answer<Nothing>(Nothing{});
}

void show_kiosk(const CallPtr& call, const booking::ShowKiosk&) {
  const auto screen = [kiosk = call->caller.actor_id](const Reading& at) -> Outcome<Value> {
    return Value::of(booking::screen_of(at, kiosk));
  };
  call->site.engine.read(call->venue_id, screen,
                         [call](const Answer& answer) { call->answer(answer); });
}

/// Not a ledger command, so that no batch or dry run can try numbers without being counted. It
/// needs no idempotency key: a second tap finds its member already playing.
void tap_card(const CallPtr& call, const booking::Tap& request) {
  static const Rule rule = rule_of("tap a card", booking::tap);
  Attempts& guesses = call->site.cards_by_kiosk;
  const Duration wait = guesses.wait(call->caller.credential_id);
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));

  guesses.count(call->caller.credential_id);
  submit_for(*call, rule, request, [call, &guesses](const Answer& answer) {
    if (answer.replies || answer.replies.error().details.field != "card")
      guesses.take_back(call->caller.credential_id);
    call->answer(answer);
  });
}

}  // namespace

void add_booking_routes(Routes& table) {
  using namespace booking;
  table.query("/api/v1/bookings/policy", readers, show_policy);
  table.command("PUT", "/api/v1/bookings/policy", managers, change_policy);
  table.query("/api/v1/bookings/calendar", readers, show_calendar).live("/ws/bookings/calendar");
  table.query("/api/v1/bookings/next", readers, list_next).live("/ws/bookings/next");
  table.query("/api/v1/bookings", readers, list_bookings);
  table.command("POST", "/api/v1/bookings", operators, book);
  table.query("/api/v1/bookings/{booking_id}", readers, show_booking);
  table.command("PUT", "/api/v1/bookings/{booking_id}", operators, change_booking);
  table.command("POST", "/api/v1/bookings/{booking_id}/cancel", operators, cancel_booking);
  table.command("POST", "/api/v1/bookings/{booking_id}/check-in", operators, check_in);
  table.command("POST", "/api/v1/bookings/{booking_id}/erase", managers, erase_guest);

  table.query("/api/v1/me/bookings", members, list_my_bookings);
  table.query("/api/v1/me/bookings/openings", members, show_openings);
  table.command("POST", "/api/v1/me/bookings", members, book_myself);
  table.command("POST", "/api/v1/me/bookings/{booking_id}/move", members, move_my_booking);
  table.command("POST", "/api/v1/me/bookings/{booking_id}/cancel", members, cancel_my_booking);

  table.service<staff::Issued>("POST", "/api/v1/kiosks", managers, add_kiosk)
      .noted_as(trail::Activity::access);
  table.service<Kiosks>("GET", "/api/v1/kiosks", readers, list_kiosks);
  table.service<Nothing>("DELETE", "/api/v1/kiosks/{credential_id}", managers, revoke_kiosk)
      .noted_as(trail::Activity::access);
  table.service<KioskScreen>("GET", "/api/v1/kiosk", kiosks, show_kiosk);
  table.service<Tapped>("POST", "/api/v1/kiosk/taps", kiosks, tap_card);
}

}  // namespace baize::gateway
