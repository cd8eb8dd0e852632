#pragma once

// Requests into generated structs, checked against the schema's bounds.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "events/outcome.h"
#include "events/type.h"

namespace baize {

inline constexpr int deepest_json = 16;
inline constexpr std::int64_t longest_key = 200;

/// A field given as text, in a path or a query string.
struct Parameter {
  std::string name;
  std::string value;
};

struct Input {
  Value value;
  /// The body's `client_request_uuid`, which any request may have.
  std::optional<std::string> idempotency_key;
};

/// Fills a struct from parameters and a JSON object; an empty body is `{}`. Refuses unknown,
/// duplicate and missing fields and values out of bounds. Null means absent. Text is trimmed.
Outcome<Input> read_input(const Type& type, std::span<const Parameter> parameters,
                          std::string_view body);

/// Reads what a server wrote, perhaps a newer one: unknown fields are passed over, nothing is
/// bounded, and a sealed field holds the opened text as its bytes.
Outcome<Value> read_reply(const Type& type, std::string_view json);

}  // namespace baize
