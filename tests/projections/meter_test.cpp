#include "projections/hall/meter.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <random>

#include "tests/support/exact_model.h"

namespace baize::testing::meter_test {
namespace {

using namespace hall;

/// Minutes after midnight, and the days it starts on from Monday as bits.
struct Hours {
  int from, to, days;
  std::int64_t adjust;
};

/// By the C library's reading of the zone in `TZ`.
std::int64_t share_at(std::time_t second, const Hours& band) {
  std::tm wall{};
  localtime_r(&second, &wall);
  const int minute = (wall.tm_hour * 60) + wall.tm_min;
  const auto starts = [&](int days_ago) {
    return (band.days >> ((wall.tm_wday + 13 - days_ago) % 7) & 1) != 0;
  };
  const bool inside = band.from < band.to
                          ? starts(0) && minute >= band.from && minute < band.to
                          : (starts(0) && minute >= band.from) || (starts(1) && minute < band.to);
  return 1'000'000 + (inside ? band.adjust : 0);
}

Metered second_by_second(const Session& session, const Hours& band) {
  const Tariff& tariff = session.tariff;
  std::int64_t played = 0;
  std::int64_t billed = 0;
  std::int64_t share = 0;
  model::Wide weight = 0;
  for (Instant at = session.started_at; at < session.stopped_at; at = at + seconds(1)) {
    const auto covers = [&](const Pause& pause) { return pause.from <= at && at < pause.until; };
    if (std::ranges::any_of(session.pauses, covers) || ++played <= tariff.grace_seconds) continue;
    share = share_at(at.micros / 1'000'000, band);
    weight += share;
    ++billed;
  }
  const std::int64_t block = std::max<std::int64_t>(tariff.block_minutes * 60, 1);
  for (; billed > 0 && billed % block != 0; ++billed) weight += share;
  for (; billed > 0 && billed < tariff.minimum_minutes * 60; ++billed) weight += share;
  return {billed, Money{model::nearest(weight * tariff.hourly_rate.minor(), 3'600'000'000, false)}};
}

}  // namespace

TEST_CASE("the meter equals a second-by-second sum, through bands, pauses and both clock changes") {
  std::mt19937 random(1);
  const auto roll = [&](int sides) { return static_cast<int>(random() % sides); };
  const std::vector<std::pair<const char*, const char*>> nights{
      {"Europe/Berlin", "2026-03-28T22:00:00Z"},
      {"Europe/Berlin", "2026-10-24T22:00:00Z"},
      {"Australia/Lord_Howe", "2026-04-04T12:00:00Z"},
      {"America/Santiago", "2026-09-06T01:00:00Z"},
      {"Asia/Kathmandu", "2026-03-08T15:00:00Z"}};
  int banded = 0;
  for (int round = 0; round < 150; ++round) {
    const auto [zone, evening] = nights[round % nights.size()];
    setenv("TZ", zone, 1);
    tzset();
    const Hours hours{(1260 + roll(420)) % 1440, roll(300), 1 + roll(127),
                      roll(1'500'000) - 500'000};
    Band band{
        time_of_day_text(minutes(hours.from)), time_of_day_text(minutes(hours.to)), {hours.adjust}};
    for (int day = 0; day < 7; ++day) {
      if ((hours.days >> day & 1) != 0) band.days.push_back(static_cast<terms::Weekday>(day));
    }

    // Rates as they are in yen, in euros and in dinars.
    const Money rate{(1 + roll(4000)) * std::int64_t{std::array{1, 3, 31}.at(round % 3)}};
    Session session{.tariff = {.hourly_rate = rate,
                               .bands = {band},
                               .grace_seconds = roll(301),
                               .minimum_minutes = std::int64_t{30} * roll(3),
                               .block_minutes = std::int64_t{5} * roll(4)},
                    .time_zone = zone,
                    .started_at = *parse_instant(evening) + seconds(roll(10'000))};
    Instant at = session.started_at;
    for (int pauses = roll(4); pauses > 0; --pauses) {
      const Instant from = at + seconds(roll(4000));
      at = from + seconds(roll(1500));
      session.pauses.push_back({from, at});
    }
    session.stopped_at = at + seconds(roll(9000));

    INFO("round ", round);
    const Metered expected = second_by_second(session, hours);
    const Metered metered = read_meter(session, {}, Rounding::half_even).billed;
    REQUIRE(metered.seconds == expected.seconds);
    REQUIRE(metered.charge.minor() == expected.charge.minor());
    session.tariff.bands.clear();
    banded += read_meter(session, {}, Rounding::half_even).billed.charge != metered.charge ? 1 : 0;
  }
  unsetenv("TZ");
  CHECK(banded > 40);
}

}  // namespace baize::testing::meter_test
