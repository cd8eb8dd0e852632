#pragma once

// A user has one PIN. It unlocks a shared terminal, and a manager's also approves a command.

#include "gateway/routes/issuing.h"
#include "gateway/routes/table.h"

namespace baize::gateway {

/// Its hash. Nothing unless the user is enabled, has one of these roles and works at the venue.
std::optional<std::string> pin_of(const Site& site, const staff::User* user, Access roles,
                                  VenueId venue);

/// A manager can make a terminal and guess there, so a short PIN never opens an owner's session.
Outcome<void> check_length(const Site& site, ActorId user, std::string_view pin);

struct PinEntry {
  ActorId user_id;
  std::string pin;
  Access roles;
  VenueId venue_id;
};

/// Answers with `work` if the PIN is right. Wrong ones are counted against the user, wherever and
/// for whatever they were typed.
template <class Work>
void check_pin(const CallPtr& call, const PinEntry& entry, Work work) {
  Site& site = call->site;
  const auto hash_now = [&site, entry] {
    return pin_of(site, site.engine.rows().find<staff::User>(entry.user_id), entry.roles,
                  entry.venue_id);
  };
  const auto hash = hash_now();
  if (!hash) return call->answer(not_found("user_id"));
  call->concerns = entry.user_id;
  const std::string user = to_text(entry.user_id);
  const Duration wait = site.attempts_by_pin.wait(user);
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));

  site.attempts_by_pin.count(user);
  site.passwords.verify(entry.pin, hash, [=, &site](const Outcome<bool>& right) {
    call->answer_with([&]() -> decltype(work()) {
      // The PIN or its user may have been changed while it was being checked.
      if (right && (!*right || hash_now() != hash)) return refuse(Refusal::wrong_pin);
      site.attempts_by_pin.take_back(user);
      if (!right) return refusal_of(right);
      return work();
    });
  });
}

void add_pin_routes(Routes& table);
void add_terminal_routes(Routes& table);

}  // namespace baize::gateway
