#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/organisation/rules.h"
#include "projections/organisation/organisation.h"
#include "schemas/chain.h"

namespace baize::organisation {
namespace {

constexpr std::int64_t most_venues = 1000;
constexpr std::int64_t usual_day_start = 6 * std::int64_t{60};

Refusing not_allowed(std::string_view field, std::string_view wanted) {
  return refuse(Refusal::invalid_request,
                {.field = std::string(field), .cause = Cause::not_allowed},
                std::string(field) + " must be " + std::string(wanted) + ".");
}

Outcome<void> check_zone(const std::string& zone) {
  if (!is_zone(zone)) return not_allowed("zone", "an IANA time zone, such as Europe/Lisbon");
  return {};
}

Outcome<void> check_code(const std::string& code) {
  const auto allowed = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
  if (!std::ranges::all_of(code, allowed)) return not_allowed("code", "capital letters and digits");
  return {};
}

/// Receipts are numbered by code, so no two venues of a chain may share one.
Outcome<void> check_free(const Reading& at, const std::string& code) {
  const bool is_taken =
      std::ranges::count(at.rows.scan(under<Venue>(), no_limit), code, &Venue::code) > 0 ||
      std::ranges::count(at.rows.scan(under<chain::Peer>(), no_limit), code, &chain::Peer::code) >
          0;
  return is_taken ? refuse(Refusal::venue_code_taken) : check_code(code);
}

Outcome<std::int64_t> day_start(const std::optional<std::string>& given, std::int64_t otherwise) {
  if (!given) return otherwise;
  const auto time = parse_time_of_day(*given);
  if (!time) return not_allowed("day_starts_at", "a time of day, such as 06:00");
  return time->micros / minutes(1).micros;
}

}  // namespace

Outcome<void> check(const Found& command) {
  if (!find_currency(command.currency)) {
    return not_allowed("currency", "an ISO 4217 code, such as EUR");
  }
  const auto zone = check_zone(command.zone);
  return zone ? check_code(command.code) : zone;
}

Day founding_day(const Found& command, Instant now) {
  return business_day({.zone = command.zone, .day_starts_at = usual_day_start}, now);
}

Outcome<VenueView> found(Context& at, const Found& command) {
  if (const auto sound = check(command); !sound) return refusal_of(sound);

  const int exponent = find_currency(command.currency)->exponent;
  at.record(Founded{command.name, command.currency, exponent, at.origin(), command.manual_clock,
                    key_check(at.secrets)});
  return open_venue(at, {command.name, command.code, command.zone});
}

Outcome<VenueView> open_venue(Context& at, const OpenVenue& command) {
  if (const auto sound = check_zone(command.zone); !sound) return refusal_of(sound);
  if (const auto free = check_free(at, command.code); !free) return refusal_of(free);
  const auto start = day_start(command.day_starts_at, usual_day_start);
  if (!start) return refusal_of(start);
  if (const auto room = has_room(at, under<Venue>(), "venues", most_venues); !room)
    return refusal_of(room);

  const auto id = at.new_id<VenueId>();
  at.record(VenueOpened{id, command.name, command.code, command.zone, *start});
  return view_of(at.rows.get<Venue>(id), at.now);
}

Outcome<VenueView> recode_venue(Context& at, const RecodeVenue& command) {
  if (at.rows.get<Venue>(at.venue_id).code != command.code) {
    if (const auto free = check_free(at, command.code); !free) return refusal_of(free);
    at.record(VenueRecoded{at.venue_id, command.code});
  }
  return view_of(at.rows.get<Venue>(at.venue_id), at.now);
}

Outcome<VenueView> change_venue(Context& at, const ChangeVenue& command) {
  const auto& venue = at.rows.get<Venue>(at.venue_id);
  const std::string zone = command.zone.value_or(venue.zone);
  if (const auto sound = check_zone(zone); !sound) return refusal_of(sound);
  const auto start = day_start(command.day_starts_at, venue.day_starts_at);
  if (!start) return refusal_of(start);

  at.record(VenueChanged{venue.id, command.name.value_or(venue.name), zone, *start});
  return view_of(at.rows.get<Venue>(at.venue_id), at.now);
}

}  // namespace baize::organisation
