#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/log/reader.h"
#include "tests/sim/machine/chance.h"
#include "tests/sim/server.h"

namespace baize::sim {

/// One player's buy-ins and top-ups, each of an amount that no other has. So the log can be
/// searched for any one of them, and any total can be worked out, with no help from the books.
class Tally {
 public:
  Tally(std::string game, std::string player)
      : game_(std::move(game)), player_(std::move(player)) {}

  /// A buy-in, a top-up, or a batch of both.
  Ask make_entry(Chance& chance);
  /// A total, now or in the past.
  Ask make_reading(Chance& chance, Position position) const;
  [[nodiscard]] std::string socket() const { return "/ws/sessions/" + game_; }

  void sent(const Ask& ask);
  void heard(const Ask& ask, const Response& response);
  /// A view of the game or of the wallet.
  void saw(const Json& view, Position position);

  /// For each amount in the log, where it is.
  struct Found {
    std::multimap<std::int64_t, Position> buy_ins;
    std::multimap<std::int64_t, Position> top_ups;
  };
  void look_for(const Event& event, Found& found) const;
  /// Throws Violation. What was acknowledged or seen past `horizon` is let off.
  void check(const Found& found, Position horizon) const;

 private:
  struct Entry {
    std::vector<std::int64_t> buy_ins;
    std::vector<std::int64_t> top_ups;
    /// Tries that were not answered with a plain no.
    int in_doubt = 0;
    std::optional<Position> acknowledged_at;
  };
  struct Reading {
    bool is_of_wallet;
    Position position;
    std::int64_t total;
  };

  std::string game_;
  std::string player_;
  std::int64_t last_amount_ = 0;
  /// By their bodies.
  std::map<std::string, Entry> entries_;
  std::vector<Reading> readings_;
};

}  // namespace baize::sim
