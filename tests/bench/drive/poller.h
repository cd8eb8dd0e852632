#pragma once

#include <sys/epoll.h>

#include <cstddef>
#include <span>
#include <vector>

#include "tests/bench/drive/posix.h"
#include "tests/bench/measure.h"

namespace baize::bench {

/// Waits for any of many sockets to have something to read.
class Poller {
 public:
  /// Sockets are known by the order in which they were added, from 0.
  void add(int socket) {
    epoll_event interest{.events = EPOLLIN, .data = {.u64 = events_.size()}};
    checked(epoll_ctl(epoll_.number(), EPOLL_CTL_ADD, socket, &interest), "epoll_ctl");
    events_.emplace_back();
  }

  /// Those that are ready, or none when the time comes first.
  std::span<const std::size_t> wait_until(Clock::time_point time) {
    const auto wait = std::chrono::nanoseconds{std::max(time - Clock::now(), {})}.count();
    const timespec timeout{.tv_sec = wait / 1'000'000'000, .tv_nsec = wait % 1'000'000'000};
    const int room = static_cast<int>(events_.size());
    const int found = epoll_pwait2(epoll_.number(), events_.data(), room, &timeout, nullptr);
    ready_.resize(static_cast<std::size_t>(checked(found, "epoll_pwait2")));
    for (std::size_t at = 0; at < ready_.size(); ++at) ready_[at] = events_[at].data.u64;
    return ready_;
  }

 private:
  Descriptor epoll_{checked(epoll_create1(EPOLL_CLOEXEC), "epoll_create1")};
  std::vector<epoll_event> events_;
  std::vector<std::size_t> ready_;
};

}  // namespace baize::bench
