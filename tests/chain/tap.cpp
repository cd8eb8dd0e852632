#include "tests/chain/tap.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <vector>

#include "tests/chain/postgres.h"

namespace baize::testing::outside_in {
namespace {

/// Binds or connects, and gives -1 if that fails.
int socket_at(std::uint16_t port, int (*attach)(int, const sockaddr*, socklen_t)) {
  const int made = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int yes = 1;
  setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (attach(made, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return made;
  close(made);
  return -1;
}

}  // namespace

Tap::Tap(std::uint16_t server)
    : server_(server), port_(free_port()), listener_(socket_at(port_, bind)) {
  if (listen(listener_, SOMAXCONN) != 0) throw std::runtime_error("the tap cannot listen");
  thread_ = std::jthread([this](const std::stop_token& stop) { carry(stop); });
}

Tap::~Tap() {
  thread_ = {};
  close(listener_);
}

void Tap::set(State state) {
  state_ = state;
  wait_until("the tap has turned", [this, then = rounds_.load()] { return rounds_ > then + 1; });
}

std::string Tap::overheard() const {
  const std::scoped_lock lock(mutex_);
  return overheard_;
}

void Tap::carry(const std::stop_token& stop) {
  // After the listener come pairs: a client, and its connection to the server.
  std::vector<pollfd> ends{{listener_, POLLIN}};
  const auto hang_up = [&](std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) close(std::exchange(ends[at].fd, -1));
  };
  std::array<char, 65536> block{};
  for (; !stop.stop_requested(); ++rounds_) {
    const State state = state_;
    if (state == State::cut) hang_up(1, ends.size());
    std::erase_if(ends, [](const pollfd& end) { return end.fd < 0; });
    if (poll(ends.data(), state == State::stalled ? 0 : ends.size(), 10) <= 0) continue;

    for (std::size_t at = 1; at < ends.size(); ++at) {
      if (ends[at].revents == 0 || ends[at].fd < 0) continue;
      const std::size_t first = at - ((at - 1) % 2);
      const auto size = read(ends[at].fd, block.data(), block.size());
      const int other = ends[at == first ? at + 1 : first].fd;
      if (size <= 0 || send(other, block.data(), size, MSG_NOSIGNAL) != size) {
        hang_up(first, first + 2);
        continue;
      }
      const std::scoped_lock lock(mutex_);
      overheard_.append(block.data(), size);
    }
    if (ends[0].revents == 0) continue;
    const int client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
    const int server = state == State::cut ? -1 : socket_at(server_, connect);
    if (server < 0) close(client);
    if (server >= 0) ends.insert(ends.end(), {{client, POLLIN}, {server, POLLIN}});
  }
  hang_up(1, ends.size());
}

}  // namespace baize::testing::outside_in
