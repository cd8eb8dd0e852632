#pragma once

#include <deque>
#include <map>

#include "tests/sim/machine/chance.h"
#include "tests/sim/server.h"

namespace baize::sim {

/// Makes up commands from the route table and the schemas, about things that have just been
/// mentioned. Most are refused, and the rest do what no play thought of.
class Improviser {
 public:
  /// Learns the ids in a reply.
  void hear(const Type& type, const Json& reply);
  Ask make_up(Chance& chance, Instant now, Position position) const;

 private:
  struct Moment {
    Chance& chance;
    Instant now;
    Position position;
  };

  [[nodiscard]] std::string record(const Type& type, const Moment& at) const;
  [[nodiscard]] std::string value(const Field& field, const Moment& at) const;
  [[nodiscard]] std::string item(const Field& field, const Moment& at) const;

  /// The latest of each kind.
  std::map<std::string_view, std::deque<std::string>> ids_;
};

}  // namespace baize::sim
