#pragma once

// Time is real seconds, and a band is whatever the wall clock shows during each.

#include "schemas/hall.h"

namespace baize::hall {

struct Metered {
  std::int64_t seconds = 0;
  Money charge;
};

struct Meter {
  std::int64_t played_seconds = 0;
  /// Priced exactly, and rounded once. Packages are no part of it.
  Metered billed;
  /// Of that, what fell before there was a member.
  Metered as_guest;
  /// The play that the grace, a minimum or a block has yet to cover, at no further charge.
  std::int64_t covered_seconds = 0;
};

/// As at `until`, or at its stop.
Meter read_meter(const Session& session, Instant until, Rounding rounding);

/// With its band.
Money hourly_rate_at(const Tariff& tariff, Instant at, const std::string& zone);
/// A time before which that rate is sure not to change. Absent when it never does.
std::optional<Instant> rate_holds_until(const Tariff& tariff, Instant at, const std::string& zone);

inline bool is_paused(const Session& session) {
  return !session.pauses.empty() && !session.pauses.back().until;
}
inline bool is_countdown(const Session& session) {
  return !session.packages.empty() && !session.metered_from;
}

std::int64_t package_seconds(const Session& session);
Money package_charge(const Session& session);
/// When a countdown that is running will reach zero.
Instant countdown_end(const Session& session);

}  // namespace baize::hall
