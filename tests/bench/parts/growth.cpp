#include <fmt/core.h>

#include <optional>

#include "tests/bench/baselines/bare_store.h"
#include "tests/bench/drive/cage.h"
#include "tests/bench/parts/parts.h"
#include "tests/bench/parts/probes.h"

namespace baize::bench {
namespace {

constexpr double most_growth = 1.5;

struct ToolRun {
  /// Events a second, for the tool and for its bare scan.
  double rate = 0;
  double floor = 0;
  double memory = 0;
};

/// What is measured at one length of the history.
struct Figures {
  std::int64_t events = 0;
  double server_memory = 0;
  double bytes_an_event = 0;
  double command = 0;
  PastWaits past;
  std::map<std::string, double> pages;
  Samples restarts;
  ToolRun rebuild;
  ToolRun verify;
};

class Growth {
 public:
  explicit Growth(const Settings& settings)
      : settings_(settings),
        club_(settings, "growth", Club::Time::manual),
        season_(club_, settings.players),
        bare_(settings.scratch / "bare") {}

  Figures grow_to(std::int64_t events) {
    const Seconds playing = time_of([&] { season_.play_until(events); });
    fmt::print("  {} events in {} nights, after {:.0f} s of play\n", club_.position(),
               season_.nights(), playing.count());
    Figures figures{.past = scrub_nights(club_, season_), .pages = read_pages(club_, season_)};
    figures.command = median(sell({.connections = 1, .duration = turn()}).milliseconds);
    figures.server_memory = club_.peak_memory();
    figures.restarts = restart_after_kills(club_, season_);

    club_.stop_serving();
    figures.events = club_.position();
    figures.bytes_an_event = club_.bytes_on_disk() / static_cast<double>(figures.events);
    bare_.grow_to(figures.events);
    figures.rebuild = run_tool("rebuild", &BareStore::scan);
    figures.verify = run_tool("verify", &BareStore::scan_and_hash);
    club_.serve();
    return figures;
  }

  /// The share of their usual rate that commands keep while the server runs a tool. Nothing if the
  /// tool was done before they had been measured.
  std::optional<double> rate_during(std::vector<std::string> tool) {
    const Pace pace{settings_.connections, turn()};
    sell(pace);
    const double usual = sell(pace).rate();
    Process running = club_.start(std::move(tool));
    const double meanwhile = sell(pace).rate();
    const bool outlasted = !running.has_ended();
    running.finish();
    return outlasted ? std::optional{100 * meanwhile / usual} : std::nullopt;
  }

 private:
  [[nodiscard]] Seconds turn() const { return Seconds{settings_.seconds}; }

  Tally sell(const Pace& pace) {
    Cage cage{club_, season_.players()};
    Tally tally = cage.sell(pace);
    cage.check_cash();
    return tally;
  }

  ToolRun run_tool(const std::string& name, void (BareStore::*scan)() const) {
    const auto events = static_cast<double>(club_.position());
    const Seconds bare = time_of([&] { (bare_.*scan)(); });
    Process tool = club_.start({name});
    const Seconds ours = time_of([&] { tool.finish(); });
    return {events / ours.count(), events / bare.count(), tool.peak_memory()};
  }

  const Settings& settings_;
  Club club_;
  Season season_;
  BareStore bare_;
};

/// Prints the two side by side, and scores what must not grow.
void compare(const Figures& small, const Figures& large, Scorecard& score) {
  fmt::print("  {:<44} {:>10} {:>10}  times\n", "events", small.events, large.events);
  const auto show = [&](std::string_view what, auto figure) {
    const double before = std::invoke(figure, small);
    const double after = std::invoke(figure, large);
    const int places = after < 100 ? 2 : 0;
    fmt::print("  {:<44} {:>10.{}f} {:>10.{}f} {:>6.2f}\n", what, before, places, after, places,
               after / before);
    return after / before;
  };
  const auto hold = [&](std::string_view what, auto figure) {
    score.at_most(most_growth, "times", fmt::format("growth of {}", what),
                  show(fmt::format("{}, ms", what), figure));
  };
  using At = const Figures&;
  hold("a command", &Figures::command);
  hold("a first touch of the past", [](At at) { return median(at.past.first_touches); });
  hold("a scrubber step", [](At at) { return median(at.past.steps); });
  hold("a start after a kill", [](At at) { return median(at.restarts); });
  std::pair<double, std::string> worst;
  for (const auto& page : small.pages) {
    const auto wait = [&](At at) { return at.pages.at(page.first); };
    worst = std::max(worst, {show(page.first + ", ms", wait), page.first});
  }
  score.at_most(most_growth, "times", "most growth of a list or report: " + worst.second,
                worst.first);
  show("rebuild, events a second", [](At at) { return at.rebuild.rate; });
  show("bare scan, records a second", [](At at) { return at.rebuild.floor; });
  show("verify, events a second", [](At at) { return at.verify.rate; });
  show("bare scan with hashing, records a second", [](At at) { return at.verify.floor; });
  show("the server's memory, MB", &Figures::server_memory);
  show("rebuild's memory, MB", [](At at) { return at.rebuild.memory; });
  show("verify's memory, MB", [](At at) { return at.verify.memory; });
  show("bytes on disk for each event", &Figures::bytes_an_event);
}

}  // namespace

void measure_growth(const Settings& settings, Scorecard& score) {
  fmt::print("A history of every area with {} players, as it grows tenfold\n", settings.players);
  Growth growth{settings};
  const Figures small = growth.grow_to(settings.events / 10);
  const Figures large = growth.grow_to(settings.events);
  compare(small, large, score);

  score.at_least(25, "%", "rebuild, of a bare scan",
                 100 * large.rebuild.rate / large.rebuild.floor);
  score.at_least(70, "%", "verify, of a bare scan with hashing",
                 100 * large.verify.rate / large.verify.floor);
  score.at_most(100, "ms", "the longest first touch of the past",
                quantile(large.past.first_touches, 1));
  score.at_most(16, "ms", "a scrubber step, 90th percentile", quantile(large.past.steps, 0.9));
  score.at_most(1000, "ms", "the longest start after a kill", quantile(large.restarts, 1));
  score.at_most(512, "MB", "the server's memory", large.server_memory);

  using Words = std::vector<std::string>;
  for (const Words& tool : {Words{"rebuild"}, {"backup", "--to", settings.scratch / "backups"}}) {
    if (const auto share = growth.rate_during(tool)) {
      score.at_least(50, "%", "commands a second during a " + tool[0] + ", of the usual", *share);
    } else {
      fmt::print("  The {} was too short to measure commands during it.\n", tool[0]);
    }
  }
}

}  // namespace baize::bench
