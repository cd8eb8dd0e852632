#pragma once

#include "gateway/host.h"
#include "gateway/setup/wizard.h"

namespace baize::gateway {

/// What is served before there are books: the wizard's two routes, and `not_set_up` for any other.
/// It has one caller, so it does even slow work on its loop's thread.
class Porch final : public Host {
 public:
  explicit Porch(Wizard& wizard) : wizard_(wizard) {}

  void handle(const Request& request, Respond respond) override;
  [[nodiscard]] Outcome<std::size_t> body_limit(const Request& request) const override;
  void subscribe(const Request& request, Subscribed opened) override;

  Loop& loop() override { return loop_; }
  [[nodiscard]] const Routes& table() const override;
  [[nodiscard]] Position position() const override { return 0; }
  [[nodiscard]] bool has_failed() const override { return false; }
  [[nodiscard]] std::optional<std::string> directory() const override { return std::nullopt; }

  /// As Site's.
  std::string public_url;

 private:
  Outcome<Response> serve(const Request& request);

  Wizard& wizard_;
  Loop loop_;
};

}  // namespace baize::gateway
