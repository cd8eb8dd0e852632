#pragma once

#include <future>

#include "engine/engine.h"
#include "gateway/links/vigil.h"

namespace baize::gateway {

/// A command for a rule that no route has.
template <auto Decide, class Input>
Command command_for(Input input) {
  static const Rule rule = rule_of(std::string(Input::schema.name), Decide);
  return {&rule, Value::of(std::move(input))};
}

/// The one reply of an answer.
template <class Reply>
Outcome<Reply> reply_in(Answer answer) {
  if (!answer.replies) return refusal_of(answer.replies);
  return std::move(answer.replies->front().as<Reply>());
}

/// A vigil's way to the engine. Each call returns once its answer is durable. It throws when the
/// books cannot take anything just now, or the vigil is stopping; so what it is given must own all
/// that it refers to.
class Doorway {
 public:
  Doorway(Engine& engine, const Vigil& vigil) : engine_(engine), vigil_(vigil) {}

  Answer submit(Submission submission) const { return await(begin(std::move(submission))); }
  /// For several that can share a sync.
  [[nodiscard]] std::future<Answer> begin(Submission submission) const;
  [[nodiscard]] Answer await(std::future<Answer> answer) const;

  /// `query` takes a Reading, and gives a schema's struct or a refusal.
  template <class Reply, class Read>
  Outcome<Reply> read(Read query, VenueId venue = {}) const {
    return reply_in<Reply>(
        await(begin_reading(venue, [query = std::move(query)](const Reading& at) {
          return Outcome<Reply>(query(at)).map(Value::of<Reply>);
        })));
  }

 private:
  [[nodiscard]] std::future<Answer> begin_reading(VenueId venue, Query query) const;

  Engine& engine_;
  const Vigil& vigil_;
};

}  // namespace baize::gateway
