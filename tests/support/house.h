#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "replay/past.h"
#include "replay/study.h"
#include "schemas/audit_api.h"
#include "tests/support/printing.h"
#include "tests/support/scratch.h"

namespace baize::testing {

/// A real engine on a real directory, in EUR and Lisbon time, with its clock standing at
/// 2026-03-06 19:00. Every call waits for its answer.
class House {
 public:
  explicit House(Engine::Options given = {}, const std::string& currency = "EUR");

  template <class Reply, class Input>
  static Command command(Outcome<Reply> (*rule)(Context&, const Input&), Input input,
                         std::optional<std::string> key = {}) {
    return {keep(rule_of(std::string(Input::schema.name), rule)), Value::of(std::move(input)),
            std::move(key)};
  }

  template <class Reply, class Input>
  Outcome<Reply> when(Outcome<Reply> (*rule)(Context&, const Input&), Input input,
                      std::optional<std::string> key = {}) {
    Submission one = submission();
    one.commands.push_back(command(rule, std::move(input), std::move(key)));
    return only<Reply>(submit(std::move(one)));
  }

  /// A command that must be accepted.
  template <class Reply, class Input>
  Reply given(Outcome<Reply> (*rule)(Context&, const Input&), Input input,
              std::optional<std::string> key = {}) {
    return accepted(when(rule, std::move(input), std::move(key)));
  }

  template <class Reply, class Input>
  Outcome<Reply> ask(Outcome<Reply> (*query)(const Reading&, const Input&), const Input& input,
                     std::optional<Moment> as_of = {}) {
    return only<Reply>(
        read([=](const Reading& at) { return query(at, input).map(Value::of<Reply>); }, as_of));
  }

  /// A query that must be answered.
  template <class Reply, class Input>
  Reply see(Outcome<Reply> (*query)(const Reading&, const Input&), const Input& input,
            std::optional<Moment> as_of = {}) {
    return accepted(ask(query, input, as_of));
  }

  [[nodiscard]] Submission submission() const {
    return {.actor_id = actor, .venue_id = venue, .authority = {by_manager}};
  }
  Answer submit(Submission submission);
  Answer read(Query query, std::optional<Moment> as_of = {});
  Answer wait_for(const std::function<void(Engine::Respond)>& start);

  Outcome<audit::EventPage> events(const audit::ListEvents& query);
  /// What has been recorded after a position, in plain words.
  std::vector<std::string> story(Position after);
  audit::Report run(const audit::StartRun& request);
  audit::Report run(audit::Tool tool, bool apply = false) { return run({tool, apply}); }
  /// Runs on this thread, on everything recorded so far.
  template <class Reply, class Input>
  Outcome<Reply> study(Outcome<Reply> (*read)(const Study&, const Input&), const Input& input) {
    return read({engine().archive(), venue}, input);
  }
  /// Checks that the log verifies, and that the rows agree with a replay and with the journal.
  void check_books();

  /// Waits for whatever falls due on the way to be durable.
  void at(std::string_view time);
  [[nodiscard]] std::string open(const Sealed& sealed) { return engine().secrets().name(sealed); }
  [[nodiscard]] Position position() { return engine().position(); }

  Engine& engine() { return *engine_; }
  const DataDirectory& directory() { return *directory_; }
  [[nodiscard]] std::string path(const std::string& name) const {
    return scratch_ / ("data/" + name);
  }
  void stop() { engine_.reset(); }
  void start();
  /// Stops, and leaves the files as a power cut would have at this moment.
  void crash();

  Engine::Options options;
  ActorId actor;
  VenueId venue;
  bool by_manager = false;
  bool by_owner = false;

 private:
  static const Rule* keep(Rule rule);

  template <class Reply>
  static Outcome<Reply> only(const Answer& answer) {
    if (!answer.replies) return refusal_of(answer.replies);
    return answer.replies->front().as<Reply>();
  }

  Scratch scratch_;
  std::unique_ptr<DataDirectory> directory_;
  std::unique_ptr<Engine> engine_;
};

using Lines = std::vector<std::string>;

/// What the exception says, or "" when there is none.
template <class Error, class Work>
std::string message_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace baize::testing

template <>
struct doctest::StringMaker<std::vector<std::string>> {
  static String convert(const std::vector<std::string>& lines) {
    std::string text;
    for (const auto& line : lines) text += "\n    " + line;
    return (text + "\n").c_str();
  }
};
