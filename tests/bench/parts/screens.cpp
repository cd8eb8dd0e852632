#include <fmt/core.h>
#include <sys/resource.h>

#include <stdexcept>
#include <thread>

#include "tests/bench/drive/load.h"
#include "tests/bench/drive/poller.h"
#include "tests/bench/drive/screen.h"
#include "tests/bench/history/room.h"
#include "tests/bench/parts/parts.h"

namespace baize::bench {
namespace {

constexpr int changes = 50;
constexpr std::chrono::milliseconds between_changes{100};

void allow_many_sockets() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_NOFILE, &limit), "getrlimit");
  limit.rlim_cur = limit.rlim_max;
  checked(setrlimit(RLIMIT_NOFILE, &limit), "setrlimit");
}

class Lobby {
 public:
  Lobby(Club& club, int screens) {
    const std::string token = club.make_token("display");
    while (std::ssize(screens_) < screens) {
      poller_.add(screens_.emplace_back(club.port(), "/ws/cash/lobby", token).descriptor());
    }
  }

  /// Adds, for each screen, the milliseconds from `since` until it shows more than it does now.
  void await_change(Clock::time_point since, Samples& waits) {
    const std::int64_t shown = screens_.front().position();
    for (std::size_t behind = screens_.size(); behind > 0;) {
      const auto ready = poller_.wait_until(Clock::now() + std::chrono::seconds{10});
      if (ready.empty()) throw std::runtime_error(fmt::format("{} screens got no change", behind));
      for (const std::size_t index : ready) {
        Screen& screen = screens_[index];
        const bool was_behind = screen.position() <= shown;
        screen.receive();
        if (!was_behind || screen.position() <= shown) continue;
        waits.push_back(milliseconds(Clock::now() - since));
        --behind;
      }
    }
  }

  [[nodiscard]] std::size_t message_bytes() const { return screens_.front().message_bytes(); }

 private:
  std::vector<Screen> screens_;
  Poller poller_;
};

double memory_of_an_idle_game(const Settings& settings) {
  Club club{settings, "home"};
  const std::string game = "/api/sessions/" + club.create("/api/sessions", R"({"name":"Friday"})");
  std::vector<Screen> phones;
  for (const std::string& player : create_many(club, game + "/players", "Friend", 9)) {
    Batch{}.post(game + "/buy-ins", R"("player_id":"{}","amount":2000)", player).commit(club);
    phones.emplace_back(club.port(), "/ws" + game.substr(game.find("/sessions")), club.token());
  }
  return club.peak_memory();
}

}  // namespace

void measure_screens(const Settings& settings, Scorecard& score) {
  fmt::print("From a command to {} screens that show the lobby\n", settings.screens);
  allow_many_sockets();
  Club club{settings, "screens"};
  Crowd crowd{create_many(club, "/api/v1/players", "Player", 5000)};
  cash_room(club, crowd)->open();
  const std::string list =
      text_of(club.call("GET", "/api/v1/cash/tables")["tables"].at(0)["waitlist_id"]);
  Lobby lobby{club, settings.screens};

  const std::string join = "/api/v1/cash/waitlists/" + list + "/join";
  Connection desk{club.port()};
  Samples waits;
  for (int change = 0; change < changes; ++change) {
    const std::string body = fmt::format(R"({{"player_id":"{}"}})", crowd.arrival());
    const auto sent = Clock::now();
    desk.ask({"POST", join, club.token(), fresh_key(), body});
    lobby.await_change(sent, waits);
    std::this_thread::sleep_for(between_changes);
  }
  fmt::print("  {} changes of up to {} bytes: median {:.1f} ms, 99% {:.1f} ms\n", changes,
             lobby.message_bytes(), median(waits), quantile(waits, 0.99));
  score.at_most(50, "ms", "from a command to a screen, 99th percentile", quantile(waits, 0.99));
  score.at_most(64, "MB", "a server with one home game", memory_of_an_idle_game(settings));
}

}  // namespace baize::bench
