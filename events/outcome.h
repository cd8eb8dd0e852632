#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "schemas/refusals.h"

namespace baize {

/// A value, or the reason there is none.
template <class Value>
using Outcome = tl::expected<Value, Refused>;

/// Converts to any Outcome.
using Refusing = tl::unexpected<Refused>;

int http_status(Refusal code);

/// With the code's own message, followed by whatever the details say.
Refusing refuse(Refusal code, Details details = {});
/// With a message that knows better. For refusals that are never stored.
Refusing refuse(Refusal code, Details details, std::string message);

Refusing not_found(std::string_view field);
Refusing limit_reached(std::string_view field, std::int64_t limit);
Refusing invalid(std::string_view field, Cause cause, std::optional<std::int64_t> limit = {});

/// Passes a refusal on to the caller.
template <class Value>
Refusing refusal_of(const Outcome<Value>& outcome) {
  return Refusing{outcome.error()};
}

}  // namespace baize
