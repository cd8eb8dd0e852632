#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"
#include "schemas/lights_api.h"

namespace baize::lights {

/// One output of one relay, as it is spoken to. No two lamps of a venue have the same.
struct Switch {
  std::string topic;
  std::string on;
  std::string off;

  friend std::strong_ordering operator<=>(const Switch&, const Switch&) = default;
};

/// What a relay says when it has connected to the broker.
struct Greeting {
  std::string topic;
  std::string payload;
};

const std::vector<Preset>& presets();

/// Refuses wiring from which any table's name could make a bad topic or bad JSON.
Outcome<void> check_wiring(const Wiring& wiring);

/// The wiring must have passed check_wiring().
Switch switch_of(const Wiring& wiring, std::string_view table_name);
std::optional<Greeting> greeting_of(const Wiring& wiring, std::string_view table_name);

}  // namespace baize::lights
