#pragma once

#include "gateway/host.h"
#include "gateway/live/feeds.h"
#include "gateway/routes/table.h"
#include "gateway/site.h"
#include "gateway/trail/visit.h"

namespace baize::gateway {

/// Everything the gateway does but move bytes. The server and the command line both call this,
/// on the engine's thread.
class Api final : public Host {
 public:
  explicit Api(Engine& engine) : site_(engine), feeds_(site_) {}

  void handle(const Request& request, Respond respond) override;
  /// Only a caller who may use the route is allowed more than the usual.
  [[nodiscard]] Outcome<std::size_t> body_limit(const Request& request) const override;
  void subscribe(const Request& request, Subscribed opened) override;

  Loop& loop() override { return site_.engine.loop(); }
  [[nodiscard]] const Routes& table() const override { return routes(); }
  [[nodiscard]] Position position() const override { return site_.engine.durable(); }
  [[nodiscard]] bool has_failed() const override { return site_.engine.failure().has_value(); }
  [[nodiscard]] std::optional<std::string> directory() const override {
    return site_.engine.directory().path();
  }

  Site& site() { return site_; }
  Feeds& feeds() { return feeds_; }

 private:
  struct Admitted {
    Routes::Match match;
    Caller caller;
    VenueId venue_id;
  };

  /// Fills in `visit` as far as it gets.
  Outcome<Admitted> admit(const Request& request, Visit& visit);
  Outcome<Caller> caller_of(const Request& request, const Route& route) const;
  Outcome<void> obey_clock(const Request& request, const Caller& caller);

  /// Each takes `respond` only when it does not refuse.
  Outcome<void> submit(const Request& request, Admitted admitted, Respond& respond);
  Outcome<void> decide(const Request& request, Submission submission, bool is_followed,
                       Respond& respond);
  Outcome<void> read(const Request& request, Admitted admitted, Respond& respond);
  Outcome<void> serve(const Request& request, Admitted admitted, Respond& respond);

  Site site_;
  Feeds feeds_;
  /// Files are read on a worker, one at a time, so that they are decided in the order they came.
  Turns uploads_{site_.engine.loop(), {.at_once = 1, .waiting = 16}};
};

}  // namespace baize::gateway
