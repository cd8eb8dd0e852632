#include "engine/command.h"

#include <stdexcept>

#include "engine/logging.h"

namespace baize {

Outcome<std::vector<Value>> as_replies(Outcome<Value> reply) {
  if (!reply) return refusal_of(reply);
  std::vector<Value> replies;
  replies.push_back(std::move(*reply));
  return replies;
}

Refusing refusal_for(const std::exception& error) {
  if (dynamic_cast<const std::overflow_error*>(&error)) return limit_reached("amount", INT64_MAX);
  logging::write(logging::Level::error, "a request failed", {{"error", error.what()}});
  return refuse(Refusal::internal_error);
}

}  // namespace baize
