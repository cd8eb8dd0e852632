#pragma once

#include "engine/turns.h"
#include "gateway/core/office/routes.h"
#include "gateway/core/office/visit.h"
#include "gateway/core/worker.h"
#include "gateway/host.h"

namespace baize::core {

/// A Core's HTTP API. Each request is one transaction, on one of the loop's workers.
class Api final : public gateway::Host {
 public:
  Api(const Settings& settings, const Signer& signer)
      : postgres_(settings.postgres), premises_(settings.nats, signer) {}
  ~Api() override { loop_.stop_workers(); }

  /// Before the first request.
  void set_own_url(std::string url) { premises_.own_url = std::move(url); }

  void handle(const gateway::Request& request, gateway::Respond respond) override;
  [[nodiscard]] Outcome<std::size_t> body_limit(const gateway::Request&) const override {
    return gateway::usual_body_limit;
  }
  void subscribe(const gateway::Request& request, Subscribed subscribed) override;

  Loop& loop() override { return loop_; }
  [[nodiscard]] const gateway::Routes& table() const override { return routes(); }
  [[nodiscard]] Position position() const override { return 0; }
  [[nodiscard]] bool has_failed() const override { return false; }
  [[nodiscard]] std::optional<std::string> directory() const override { return std::nullopt; }

 private:
  gateway::Response answer(const gateway::Request& request, gateway::Routes::Match match);
  std::unique_ptr<pg::Connection> borrow();

  std::string postgres_;
  Premises premises_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<pg::Connection>> idle_;
  Loop loop_;
  /// Players wait on venues, and strangers on Argon2. Neither can take every worker from staff.
  Turns public_{loop_, {.at_once = 2, .waiting = 256}};
  Turns staff_{loop_, {.at_once = 2, .waiting = 256}};
};

}  // namespace baize::core
