#include "tests/bench/parts/probes.h"

#include <fmt/core.h>

#include <array>

namespace baize::bench {
namespace {

constexpr int nights_scrubbed = 20;
constexpr std::size_t steps_a_night = 5;
constexpr int readings = 15;
/// Enough nights for the kills to fall all through the span between two snapshots.
constexpr int kills = 9;

constexpr std::array lists{
    "/api/sessions",    "/api/v1/cash/cage/slips",     "/api/v1/cash/sessions",
    "/api/v1/closes",   "/api/v1/events?order=newest", "/api/v1/home/leaderboard",
    "/api/v1/invoices", "/api/v1/journal/balances",    "/api/v1/players",
    "/api/v1/shifts",   "/api/v1/tournaments"};
constexpr std::array reports{"/api/v1/cash/rake/report",      "/api/v1/cash/reports/players",
                             "/api/v1/cash/reports/seat-use", "/api/v1/reports/revenue",
                             "/api/v1/reports/table-history", "/api/v1/reports/tax"};

/// One of so many nights that are spread evenly over the season.
std::string night_of(const Season& season, int index, int count) {
  return date_of(Season::first_night + std::chrono::days{season.nights() * index / count});
}

double wait_for(Club& club, const std::string& path) {
  club.call("GET", path);
  return milliseconds(club.last_wait());
}

}  // namespace

PastWaits scrub_nights(Club& club, const Season& season) {
  PastWaits waits;
  for (int index = 0; index < nights_scrubbed; ++index) {
    const Data night =
        club.call("GET", "/api/v1/nights/" + night_of(season, index, nights_scrubbed));
    std::vector<std::int64_t> moments;
    for (const Data moment : night["moments"]) moments.push_back(moment["position"]);
    for (std::size_t step = 0; step <= steps_a_night; ++step) {
      const std::int64_t position = moments.at(moments.size() / 2 + step);
      const double wait = wait_for(club, fmt::format("/api/v1/cash/tables?as_of={}", position));
      (step == 0 ? waits.first_touches : waits.steps).push_back(wait);
    }
  }
  return waits;
}

std::map<std::string, double> read_pages(Club& club, const Season& season) {
  std::map<std::string, Samples> waits;
  for (int reading = 0; reading < readings; ++reading) {
    const std::string night = night_of(season, reading, readings);
    for (const char* list : lists) waits[list].push_back(wait_for(club, list));
    for (const char* report : reports) {
      waits[report].push_back(wait_for(club, fmt::format("{0}?from={1}&to={1}", report, night)));
    }
  }
  std::map<std::string, double> medians;
  for (const auto& [path, samples] : waits) medians[path] = median(samples);
  return medians;
}

Samples restart_after_kills(Club& club, Season& season) {
  Samples waits;
  for (int kill = 0; kill < kills; ++kill) {
    season.play_until(0);
    const std::int64_t acknowledged = club.position();
    club.kill_server();
    waits.push_back(milliseconds(time_of([&] { club.serve(); })));
    if (club.position() < acknowledged) throw std::runtime_error("a kill lost events");
  }
  return waits;
}

}  // namespace baize::bench
