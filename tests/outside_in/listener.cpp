#include "tests/outside_in/listener.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

namespace baize::testing::outside_in {

Listener::Listener(std::function<void(Wire& wire)> serve, const std::string& host,
                   std::uint16_t port)
    : serve_(std::move(serve)), socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{AF_INET, htons(port), {inet_addr(host.c_str())}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0)
    throw std::runtime_error("a stand-in cannot have its port");
  port_ = ntohs(address.sin_port);
}

Listener::~Listener() {
  shut();
  if (accepting_.joinable()) accepting_.join();
  close(socket_);
}

void Listener::open() {
  if (listen(socket_, 16) != 0) throw std::runtime_error("a stand-in cannot listen");
  accepting_ = std::jthread([this] {
    for (int caller = 0; (caller = accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      connections_.emplace_back([this, caller] { serve(caller); });
    }
  });
}

void Listener::shut() const { shutdown(socket_, SHUT_RDWR); }

void Listener::serve(int descriptor) const try {
  Wire wire = Wire::accepted(descriptor);
  serve_(wire);
} catch (const HungUp&) {
  return;
}

}  // namespace baize::testing::outside_in
