#pragma once

#include <mutex>

#include "gateway/access/attempts.h"
#include "gateway/core/signing_in.h"
#include "gateway/links/nats.h"

namespace baize::core {

/// What all of one worker's requests share.
struct Premises {
  Premises(const gateway::NatsServer& nats, const Signer& key) : line(nats), signer(key) {}

  gateway::nats::Line line;
  const Signer signer;
  /// With no slash at the end.
  std::string own_url;

  std::mutex counting;
  gateway::Attempts attempts_by_address{30};
  gateway::Attempts attempts_by_account{10};
};

/// A checked request, on a thread that may wait, within a transaction of its own.
struct Visit {
  Premises& premises;
  pg::Connection& database;
  const gateway::Request& request;
  Holder holder;
  std::vector<std::pair<std::string_view, std::string>> headers;

  [[nodiscard]] OrganisationId organisation() const { return holder.organisation_id; }
};

}  // namespace baize::core
