#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/context.h"

namespace baize {

/// A decider, with its types forgotten.
struct Rule {
  /// Tells it from any other rule that takes the same table. Part of a request's fingerprint.
  std::string name;
  const Type* reply = nullptr;
  std::function<Outcome<Value>(Context& at, const void* command)> decide;
};

template <class Reply, class Input>
Rule rule_of(std::string name, Outcome<Reply> (*decide)(Context&, const Input&)) {
  return {std::move(name), &Reply::schema, [decide](Context& at, const void* command) {
            return decide(at, *static_cast<const Input*>(command)).map(Value::of<Reply>);
          }};
}

struct Command {
  /// Must outlive the submission.
  const Rule* rule = nullptr;
  Value input;
  std::optional<std::string> idempotency_key;
};

/// Commands that commit together or not at all.
struct Submission {
  ActorId actor_id;
  VenueId venue_id;
  std::vector<Command> commands;
  /// A batch's refusal says which command met it, and a batch may have a key of its own.
  bool is_batch = false;
  std::optional<std::string> batch_key;
  bool dry_run = false;
  Authority authority;
  /// Must outlive the answer.
  Enquiries* enquiries = nullptr;
};

/// Given only once everything it reflects is durable.
struct Answer {
  /// One for each command, or the one of a query.
  Outcome<std::vector<Value>> replies;
  Position position = 0;
};

/// A query, with its types forgotten.
using Query = std::function<Outcome<Value>(const Reading& at)>;

Outcome<std::vector<Value>> as_replies(Outcome<Value> reply);

/// What to tell a caller whose request threw. Anything unforeseen is logged.
Refusing refusal_for(const std::exception& error);

}  // namespace baize
