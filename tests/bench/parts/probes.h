#pragma once

#include <map>
#include <string>

#include "tests/bench/history/season.h"
#include "tests/bench/measure.h"

/// How long people wait on a club with a history, in milliseconds.
namespace baize::bench {

struct PastWaits {
  Samples first_touches;
  Samples steps;
};

/// Opens the floor at a moment of nights all through the season, and steps on from each.
PastWaits scrub_nights(Club& club, const Season& season);

/// The median wait for the first page of each list, and for each report of one night, by path.
std::map<std::string, double> read_pages(Club& club, const Season& season);

/// Plays a night, kills the server and starts it again, several times.
Samples restart_after_kills(Club& club, Season& season);

}  // namespace baize::bench
