#pragma once

#include <exception>
#include <iosfwd>

#include "tests/sim/model.h"
#include "tests/sim/omen.h"
#include "tests/sim/onlookers.h"

namespace baize::sim {

/// A machine with new books on it, a server that is started again whenever it ends, and a model
/// that hears all it says. Whatever runs the machine throws Violation.
class Stage {
 public:
  /// `trace` may be null.
  Stage(Chance chance, Report& report, std::ostream* trace);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  [[nodiscard]] bool is_up() const;
  /// Opens the books and checks them. False when a mishap got in the way.
  bool start();
  /// Lets a server that has crashed or failed go, or stops a sound one.
  void stop();

  void post(const Ask& ask, std::function<void(const Response&)> then = {});
  /// With no mishap in store. Runs the machine until the answer comes.
  Response call(const Ask& ask);
  /// Runs a task, if one is due.
  void step();
  /// Runs tasks until none is due.
  void settle();
  void check();
  void say(std::string_view line);

  [[nodiscard]] Server& server() { return *server_; }
  [[nodiscard]] Model& model() { return *model_; }
  /// One that is thrown away, and sends no message.
  [[nodiscard]] std::unique_ptr<Server> open_aside(const std::string& path) const;

  Machine machine;
  Omen omen{machine};

 private:
  void hear(const Ask& ask, const Response& response);
  outbox::Receipt deliver(const gateway::Errand& errand);
  /// The product would catch what is thrown inside one of its calls.
  void defer_violation(const std::function<void()>& work);
  void throw_deferred();

  Chance chance_;
  Report& report_;
  std::ostream* trace_;
  Position span_;
  std::optional<Model> model_;
  std::unique_ptr<Server> server_;
  Onlookers onlookers_;
  std::size_t messages_ = 0;
  std::exception_ptr violation_;
};

}  // namespace baize::sim
