#include "tests/bench/load.h"

#include <fmt/compile.h>
#include <sys/epoll.h>

#include <random>
#include <span>
#include <stdexcept>

#include "tests/bench/connection.h"
#include "tests/bench/posix.h"

namespace baize::bench {
namespace {

struct Client {
  Connection connection;
  /// Of the buy-in in flight.
  std::int64_t amount = 0;
  Clock::time_point sent_at{};
};

class Load {
 public:
  Load(const Target& target, int connections)
      : target_(target), poller_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
    for (std::uint64_t index = 0; std::cmp_less(index, connections); ++index) {
      clients_.push_back({Connection{target.port}});
      epoll_event interest{.events = EPOLLIN, .data = {.u64 = index}};
      const int socket = clients_.back().connection.descriptor();
      checked(epoll_ctl(poller_.number(), EPOLL_CTL_ADD, socket, &interest), "epoll_ctl");
    }
    ready_.resize(clients_.size());
  }

  Tally run(Seconds duration) && {
    const auto start = Clock::now();
    for (Client& client : clients_) buy_in(client);
    while (in_flight_ > 0) {
      for (const epoll_event& event : await_replies()) {
        Client& client = clients_[event.data.u64];
        const auto reply = client.connection.receive();
        if (!reply) continue;
        count(client, *reply);
        if (Clock::now() - start < duration) buy_in(client);
      }
    }
    tally_.elapsed = Clock::now() - start;
    if (tally_.acknowledged == 0) throw std::runtime_error("no buy-in passed: " + last_refusal_);
    return std::move(tally_);
  }

 private:
  void buy_in(Client& client) {
    const std::string& player = target_.players[random_() % target_.players.size()];
    client.amount = 1000 + static_cast<std::int64_t>(random_() % 9000);
    const std::string body =
        fmt::format(FMT_COMPILE(R"({{"player_id":"{}","amount":{}}})"), player, client.amount);
    client.sent_at = Clock::now();
    client.connection.send({"POST", target_.path, target_.token, fresh_key(), body});
    ++in_flight_;
  }

  std::span<const epoll_event> await_replies() {
    constexpr int patience_ms = 60'000;
    const int room = static_cast<int>(ready_.size());
    const int found = epoll_wait(poller_.number(), ready_.data(), room, patience_ms);
    if (checked(found, "epoll_wait") == 0) throw std::runtime_error("the server stopped answering");
    return std::span{ready_}.first(static_cast<std::size_t>(found));
  }

  void count(const Client& client, const Reply& reply) {
    --in_flight_;
    if (!reply.succeeded()) {
      ++tally_.refused;
      last_refusal_ = reply.body;
      return;
    }
    ++tally_.acknowledged;
    tally_.amount += client.amount;
    tally_.reply_bytes = reply.head.size() + reply.body.size();
    tally_.milliseconds.push_back(1000 * Seconds{Clock::now() - client.sent_at}.count());
  }

  const Target& target_;
  Descriptor poller_;
  std::vector<Client> clients_;
  std::vector<epoll_event> ready_;
  std::minstd_rand random_;
  int in_flight_ = 0;
  Tally tally_;
  std::string last_refusal_;
};

}  // namespace

Tally buy_in_under_load(const Target& target, int connections, Seconds duration) {
  return Load{target, connections}.run(duration);
}

std::string fresh_key() {
  static std::uint64_t given = 0;
  return fmt::format(FMT_COMPILE("00000000-0000-4000-8000-{:012x}"), ++given);
}

}  // namespace baize::bench
