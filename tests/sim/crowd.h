#pragma once

#include <memory>
#include <vector>

#include "tests/sim/improviser.h"
#include "tests/sim/play.h"
#include "tests/sim/tally.h"

namespace baize::sim {

/// The clients. They retry what went unanswered, send again what is on its way or long done, stop
/// listening, and walk off.
class Crowd {
 public:
  /// Sends a request, and calls back if an answer comes.
  using Post = std::function<void(const Ask& ask, std::function<void(const Response&)> hear)>;

  Crowd(Chance chance, Tally& tally, Post post);

  /// One of them does one thing.
  void stir(Instant now, Position position);
  /// No answer that is awaited will come.
  void hang_up();

 private:
  struct Exchange {
    Ask ask;
    bool is_awaited = false;
    bool is_over = false;
  };
  struct Client {
    std::optional<Performance> performance;
    Duration pause;
    std::shared_ptr<Exchange> exchange;
  };

  void follow_up(Client& client);
  std::optional<Ask> go_on_with_play(Client& client, Instant now);
  void begin(Client& client, Ask ask);
  void send(Client& client, const std::shared_ptr<Exchange>& exchange);

  Chance chance_;
  Tally& tally_;
  Post post_;
  Improviser improviser_;
  /// One command in this many is made up.
  std::int64_t orderliness_;
  std::vector<Client> clients_;
  std::vector<Ask> done_;
  int keys_ = 0;
  int performances_ = 0;
};

}  // namespace baize::sim
