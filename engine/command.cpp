#include "engine/command.h"

#include <stdexcept>

#include "engine/logging.h"
#include "engine/ways_out.h"
#include "events/errors.h"

namespace baize {

Outcome<std::vector<Value>> as_replies(Outcome<Value> reply) {
  if (!reply) return refusal_of(reply);
  std::vector<Value> replies;
  replies.push_back(std::move(*reply));
  return replies;
}

Refusing refusal_for(const std::exception& error) {
  if (dynamic_cast<const std::overflow_error*>(&error)) return limit_reached("amount", INT64_MAX);
  if (dynamic_cast<const DiskFull*>(&error)) return refuse(Refusal::disk_full);
  logging::write(logging::Level::error, "a request failed", {{"error", error.what()}});
  if (const auto* damage = dynamic_cast<const Damage*>(&error)) {
    const auto* way_out = damage->position() ? ways_out::recover : ways_out::rebuild;
    return refuse(Refusal::store_damaged, {}, with_way_out(*damage, way_out).what());
  }
  return refuse(Refusal::internal_error);
}

}  // namespace baize
