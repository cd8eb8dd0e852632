#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "engine/machine/lane.h"

namespace baize::gateway {

/// A thread that keeps at some work with an outside service. Whenever the work throws, that is
/// noted as the trouble, logged if it is news, and the work begins again a moment later.
class Vigil {
 public:
  /// `failing` is what the log says. `work` must return soon after is_stopping().
  Vigil(std::string failing, std::function<void(Vigil&)> work);
  /// Waits for the work to return.
  ~Vigil() { stop(); }

  void stop();
  [[nodiscard]] bool is_stopping() const { return stopping_; }
  [[nodiscard]] bool has_stopped() const { return stopped_; }

  /// For the work. It is cut short by wake() and by stop().
  void rest(Duration span);
  void wake();

  /// For the work: what is in its way, or with nothing that all is well.
  void note(const std::optional<std::string>& trouble);
  [[nodiscard]] std::optional<std::string> trouble() const;

 private:
  std::string failing_;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> stopped_ = false;
  mutable std::mutex mutex_;
  std::condition_variable bell_;
  bool woken_ = false;
  std::optional<std::string> trouble_ = "Connecting.";
  Lane lane_;
};

}  // namespace baize::gateway
