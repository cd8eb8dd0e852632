#include "gateway/printing/wire.h"

#include <arpa/inet.h>
#include <linux/sockios.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "engine/machine/time.h"

namespace baize::gateway {
namespace {

constexpr int milliseconds_between_tugs = 50;

}  // namespace

Wire::Wire(const Leash& leash)
    : leash_(leash), socket_(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {}

Wire::~Wire() {
  if (socket_ < 0) return;
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  if (unacknowledged() > 0) ::setsockopt(socket_, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  ::close(socket_);
}

void Wire::allow(Duration time) { until_ = uptime() + time; }

bool Wire::may_wait() const { return !leash_.abandoned && uptime() < until_; }

bool Wire::wait_for(short events) const {
  pollfd watched{.fd = socket_, .events = events};
  while (may_wait()) {
    if (::poll(&watched, 1, milliseconds_between_tugs) > 0) return true;
  }
  return false;
}

bool Wire::has_failed() const {
  int error = 0;
  socklen_t size = sizeof error;
  return ::getsockopt(socket_, SOL_SOCKET, SO_ERROR, &error, &size) != 0 || error != 0;
}

int Wire::unacknowledged() const {
  int bytes = 0;
  return ::ioctl(socket_, SIOCOUTQ, &bytes) == 0 ? bytes : 1;
}

bool Wire::connect(const std::string& ipv4, std::uint16_t port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  if (socket_ < 0 || ::inet_pton(AF_INET, ipv4.c_str(), &address.sin_addr) != 1) return false;
  const int result = ::connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address);
  return (result == 0 || errno == EINPROGRESS) && wait_for(POLLOUT) && !has_failed();
}

bool Wire::write(std::string_view bytes) {
  while (!bytes.empty() && wait_for(POLLOUT)) {
    const ssize_t sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return bytes.empty();
}

std::string Wire::read() {
  std::array<char, 64> bytes{};
  while (wait_for(POLLIN)) {
    const ssize_t size = ::recv(socket_, bytes.data(), bytes.size(), 0);
    if (size > 0) return {bytes.begin(), bytes.begin() + size};
    if (size == 0 || (errno != EAGAIN && errno != EINTR)) break;
  }
  return "";
}

bool Wire::finish() {
  if (::shutdown(socket_, SHUT_WR) != 0) return false;
  while (unacknowledged() > 0) {
    if (has_failed() || !may_wait()) return false;
    rest_for({milliseconds_between_tugs * std::int64_t{1000}});
  }
  return !has_failed();
}

}  // namespace baize::gateway
