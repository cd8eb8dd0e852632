#pragma once

// So that a failed check shows its figures.

#include <doctest/doctest.h>

#include <ostream>

#include "events/json_writer.h"
#include "events/outcome.h"

namespace baize {

inline doctest::String toString(Money amount) { return std::to_string(amount.minor()).c_str(); }
inline doctest::String toString(Instant at) { return to_text(at).c_str(); }
inline doctest::String toString(Day day) { return to_text(day).c_str(); }

namespace testing {

inline Instant instant(std::string_view text) { return parse_instant(text).value(); }
inline Day date(std::string_view text) { return parse_day(text).value(); }
inline Money cents(std::int64_t count) { return Money{count}; }

/// The refusal's code, or "accepted".
template <class Reply>
std::string verdict(const Outcome<Reply>& outcome) {
  return outcome ? "accepted" : std::string(name_of(outcome.error().code));
}

/// Stops the test, with the reason, unless there is a value.
template <class Reply>
Reply accepted(Outcome<Reply> outcome) {
  REQUIRE_MESSAGE(outcome.has_value(), (outcome ? "" : outcome.error().message));
  return std::move(*outcome);
}

}  // namespace testing
}  // namespace baize
