#pragma once

#include <string>
#include <vector>

#include "engine/catalogue.h"
#include "gateway/routes/table.h"
#include "tests/sim/report.h"

namespace baize::sim {

inline std::vector<std::string> commands_left_out(const Report& report) {
  std::vector<std::string> left;
  for (const auto& route : gateway::routes().all()) {
    const std::string name = std::string(route.method).append(" ").append(route.path);
    if (route.is_decided() && !report.commands.contains(name)) left.push_back(name);
  }
  return left;
}

inline std::vector<std::string> events_left_out(const Report& report) {
  std::vector<std::string> left;
  for (const Area& area : catalogue().areas()) {
    for (const EventType& event : area.events) {
      if (!report.events.contains(event.type->full_name())) left.push_back(event.type->full_name());
    }
  }
  return left;
}

}  // namespace baize::sim
