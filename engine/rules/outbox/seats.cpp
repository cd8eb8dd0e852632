#include "engine/rules/outbox/seats.h"

#include <fmt/core.h>

#include "engine/rules/outbox/rules.h"
#include "events/text.h"
#include "projections/organisation/organisation.h"
#include "projections/outbox/outbox.h"
#include "projections/waitlist/lists.h"

namespace baize::outbox {
namespace {

/// A must-move has no deadline, but word of it soon goes stale.
constexpr Duration must_move_life = minutes(15);

/// A call keeps to the GSM alphabet, in which one SMS holds 160 characters and not 70.
struct Wording {
  std::string_view call;
  std::string_view must_move;
  std::string_view seat_change;
};

Wording wording_in(Language language) {
  switch (language) {
    case Language::pt:
      return {"Abriu seu lugar no {game}: mesa {table}, assento {seat}. Guardamos até {until}.",
              "É a sua vez de mudar para a mesa {table}, assento {seat}.",
              "Abriu o lugar que você pediu: mesa {table}, assento {seat}. Responda até {until}."};
    case Language::es:
      return {
          "Ya tienes sitio en {game}: mesa {table}, asiento {seat}. Lo guardamos hasta las "
          "{until}.",
          "Te toca pasar a la mesa {table}, asiento {seat}.",
          "El sitio que pediste está libre: mesa {table}, asiento {seat}. Responde antes de "
          "las {until}."};
    case Language::en:
      break;
  }
  return {"Your {game} seat is ready: table {table}, seat {seat}. It is held until {until}.",
          "It is your turn to move to table {table}, seat {seat}.",
          "The seat you asked for is free: table {table}, seat {seat}. Answer by {until}."};
}

Letter letter_about(const Reading& at, cash::Place place, const cash::Hold& hold, Topic topic,
                    std::string_view words) {
  const auto& venue = at.rows.get<organisation::Venue>(at.venue_id);
  const auto& setup = at.rows.get<cash::CashTable>(place.table_id).setup;
  const Instant until = hold.until.value_or(at.now + must_move_life);
  const std::string body = fmt::format(
      fmt::runtime(words), fmt::arg("game", waitlist::game_of(at.rows, *setup.waitlist_id)),
      fmt::arg("table", setup.table_number), fmt::arg("seat", place.seat),
      fmt::arg("until", time_of_day_text(wall_clock(until, venue.zone))));
  return {.topic = topic,
          .subject = id_cast(hold.id),
          .player_id = *hold.player_id,
          .title = printable(venue.name),
          .body = printable(body),
          .urgent = hold.until.has_value(),
          .expires_at = until};
}

}  // namespace

void tell_of_hold(Context& at, cash::Place place, const cash::Hold& hold) {
  if (!hold.player_id || hold.on_my_way) return;
  const Wording words = wording_in(settings_of(at).language);
  switch (hold.kind) {
    case cash::HoldKind::call: {
      const Letter letter = letter_about(at, place, hold, Topic::call, words.call);
      push(at, letter);
      return text(at, letter);
    }
    case cash::HoldKind::must_move:
      return push(at, letter_about(at, place, hold, Topic::must_move, words.must_move));
    case cash::HoldKind::seat_change:
      return push(at, letter_about(at, place, hold, Topic::seat_change, words.seat_change));
    case cash::HoldKind::reservation:
      return;
  }
}

void withdraw_word_of(Context& at, const cash::Hold& hold) { withdraw(at, id_cast(hold.id)); }

}  // namespace baize::outbox
