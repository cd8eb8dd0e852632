#pragma once

#include <memory>

#include "engine/command.h"
#include "gateway/access/caller.h"
#include "gateway/http.h"

namespace baize::gateway {

struct Site;

/// A checked request to a service: a route that is neither a ledger command nor a query.
/// It is answered once, now or later.
class Call {
 public:
  Call(Site& place, const Request& asked, Caller who, VenueId venue, Respond respond)
      : site(place),
        request(asked),
        caller(std::move(who)),
        venue_id(venue),
        respond_(std::move(respond)) {}

  template <class Reply>
  void answer(Outcome<Reply> reply) {
    answer_now(std::move(reply).map(Value::of<Reply>));
  }
  void answer(const Refusing& refusal) { answer_now(refusal); }
  void answer(const Answer& answer);
  void answer(Response response);

  /// Runs `work`, and answers with an error if it throws.
  template <class Work>
  void guard(Work work) {
    try {
      work();
    } catch (const std::exception& error) {
      if (respond_) answer(refusal_for(error));
    }
  }

  template <class Work>
  void answer_with(Work work) {
    guard([&] { answer(work()); });
  }

  void add_header(std::string_view name, std::string value) {
    headers_.emplace_back(name, std::move(value));
  }

  Site& site;
  /// Not to be read once the call is answered.
  const Request& request;
  const Caller caller;
  const VenueId venue_id;
  /// See Response.
  ActorId concerns;

 private:
  void answer_now(Outcome<Value> reply);

  Respond respond_;
  std::vector<std::pair<std::string_view, std::string>> headers_;
};

using CallPtr = std::shared_ptr<Call>;

/// The one reply of a command or a query, or its refusal.
Response response_to(const Answer& answer, const Secrets& secrets);

}  // namespace baize::gateway
