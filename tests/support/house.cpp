#include "tests/support/house.h"

#include <deque>
#include <filesystem>

#include "engine/startup.h"
#include "replay/runs.h"
#include "replay/search.h"
#include "schemas/organisation.h"

namespace baize::testing {

House::House(Engine::Options given, const std::string& currency) : options(std::move(given)) {
  REQUIRE(create_store(scratch_ / "data", {"The Club", currency, "Europe/Lisbon", "HQ", true}));
  directory_ = DataDirectory::try_open(scratch_ / "data");
  start();
  venue = engine().rows().get<organisation::Organisation>().venue_ids.front();
  at("2026-03-06T19:00:00Z");
}

void House::start() {
  stop();
  engine_ = std::make_unique<Engine>(*directory_, options);
}

void House::crash() {
  namespace fs = std::filesystem;
  // The log's write-ahead file is synced, so a copy of it now is what a power cut would leave.
  // The head may lag, and here it lags as far as it can. The views are left out.
  fs::copy(path("log"), scratch_ / "crashed", fs::copy_options::recursive);
  stop();
  fs::remove_all(path("log"));
  fs::remove_all(path("views"));
  fs::rename(scratch_ / "crashed", path("log"));
  write_head(path("head"), {0, merkle::Frontier().root()});
}

void House::at(std::string_view time) {
  engine().move_clock(instant(time));
  read([](const Reading&) { return Value::of(Nothing{}); });
}

const Rule* House::keep(Rule rule) {
  static std::deque<Rule> rules;
  return &rules.emplace_back(std::move(rule));
}

Answer House::wait_for(const std::function<void(Engine::Respond)>& start) {
  std::optional<Answer> answer;
  start([&](Answer given) { answer = std::move(given); });
  engine().loop().run_until([&] { return answer.has_value(); });
  return std::move(*answer);
}

Answer House::submit(Submission submission) {
  return wait_for(
      [&](Engine::Respond respond) { engine().submit(std::move(submission), std::move(respond)); });
}

Answer House::read(Query query, std::optional<Moment> as_of) {
  return wait_for([&](Engine::Respond respond) {
    if (as_of) return read_past(engine(), *as_of, venue, query, std::move(respond));
    engine().read(venue, query, std::move(respond));
  });
}

Outcome<audit::EventPage> House::events(const audit::ListEvents& query) {
  const auto filter = EventFilter::of(query, {}, engine().catalogue());
  if (!filter) return refusal_of(filter);
  return only<audit::EventPage>(wait_for(
      [&](Engine::Respond respond) { list_events(engine(), *filter, std::move(respond)); }));
}

std::vector<std::string> House::story(Position after) {
  std::vector<std::string> lines;
  for (const auto& event : accepted(events({.after = after, .limit = 1000})).events)
    lines.push_back(event.text);
  return lines;
}

audit::Report House::run(const audit::StartRun& request) {
  Runs runs(engine());
  const auto number = accepted(runs.start(request, {.by_owner = by_owner})).run;
  engine().loop().run_until([&] { return runs.show(number)->report.has_value(); });
  return *runs.show(number)->report;
}

void House::check_books() {
  for (const auto tool : {audit::Tool::verify, audit::Tool::reconcile}) {
    const auto report = run(tool);
    CHECK_MESSAGE(report.faults.empty(), to_json(report));
    CHECK(report.events == position());
  }
}

}  // namespace baize::testing
