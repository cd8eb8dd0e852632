#include "tests/bench/drive/load.h"

#include <fmt/compile.h>

#include <random>
#include <stdexcept>

#include "tests/bench/drive/connection.h"
#include "tests/bench/drive/poller.h"

namespace baize::bench {
namespace {

constexpr std::chrono::minutes patience{1};

struct Client {
  Connection connection;
  /// Of the buy-in in flight.
  std::int64_t amount = 0;
  Clock::time_point due{};
};

class Load {
 public:
  Load(const Target& target, const Pace& pace) : target_(target), pace_(pace) {
    for (std::size_t index = 0; std::cmp_less(index, pace.connections); ++index) {
      clients_.push_back({Connection{target.port}});
      poller_.add(clients_.back().connection.descriptor());
      idle_.push_back(index);
    }
    start_ = Clock::now();
  }

  Tally run() && {
    for (send_what_is_due(); next_due() || idle_.size() < clients_.size(); send_what_is_due()) {
      const auto due = idle_.empty() ? std::nullopt : next_due();
      const auto ready = poller_.wait_until(due.value_or(Clock::now() + patience));
      if (ready.empty() && !due) throw std::runtime_error("the server stopped answering");
      for (const std::size_t index : ready) take_reply(index);
    }
    tally_.elapsed = Clock::now() - start_;
    return std::move(tally_);
  }

 private:
  /// Nothing once the time is up.
  [[nodiscard]] std::optional<Clock::time_point> next_due() const {
    const Seconds since_start =
        pace_.rate ? Seconds{static_cast<double>(sent_) / *pace_.rate} : Clock::now() - start_;
    if (since_start >= pace_.duration) return std::nullopt;
    return start_ + std::chrono::duration_cast<Clock::duration>(since_start);
  }

  void send_what_is_due() {
    for (; !idle_.empty(); idle_.pop_back()) {
      const auto due = next_due();
      if (!due || *due > Clock::now()) return;
      buy_in(clients_[idle_.back()], *due);
    }
  }

  void buy_in(Client& client, Clock::time_point due) {
    const std::string& player = target_.players[random_() % target_.players.size()];
    client.amount = 1000 + static_cast<std::int64_t>(random_() % 9000);
    client.due = due;
    const std::string body =
        fmt::format(FMT_COMPILE(R"({{"player_id":"{}","amount":{}}})"), player, client.amount);
    client.connection.send({"POST", target_.path, target_.token, fresh_key(), body});
    ++sent_;
  }

  void take_reply(std::size_t index) {
    Client& client = clients_[index];
    const auto reply = client.connection.receive();
    if (!reply) return;
    if (!reply->succeeded()) throw std::runtime_error(fmt::format("a buy-in: {}", reply->body));
    ++tally_.acknowledged;
    tally_.amount += client.amount;
    tally_.reply_bytes = reply->head.size() + reply->body.size();
    tally_.milliseconds.push_back(milliseconds(Clock::now() - client.due));
    idle_.push_back(index);
    send_what_is_due();
  }

  const Target& target_;
  Pace pace_;
  Poller poller_;
  std::vector<Client> clients_;
  std::vector<std::size_t> idle_;
  std::minstd_rand random_;
  Clock::time_point start_;
  std::int64_t sent_ = 0;
  Tally tally_;
};

}  // namespace

Tally buy_in_under_load(const Target& target, const Pace& pace) { return Load{target, pace}.run(); }

std::string fresh_key() {
  static std::uint64_t given = 0;
  return fmt::format(FMT_COMPILE("00000000-0000-4000-8000-{:012x}"), ++given);
}

}  // namespace baize::bench
