#include "tests/bench/drive/connection.h"

#include <fmt/compile.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <strings.h>
#include <sys/socket.h>

#include <array>
#include <charconv>
#include <iterator>
#include <stdexcept>

namespace baize::bench {
namespace {

Descriptor tcp_socket() {
  return Descriptor{checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket")};
}

sockaddr_in loopback(std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int connect_to(const Descriptor& socket, std::uint16_t port) {
  const sockaddr_in address = loopback(port);
  return connect(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

template <class Value>
void set_option(const Descriptor& socket, int level, int option, Value value) {
  checked(setsockopt(socket.number(), level, option, &value, sizeof value), "setsockopt");
}

/// The number that follows the first space.
std::int64_t second_word(std::string_view line) {
  line.remove_prefix(line.find(' ') + 1);
  std::int64_t number = 0;
  if (std::from_chars(line.data(), line.data() + line.size(), number).ec != std::errc{}) {
    throw std::runtime_error(fmt::format("expected a number in a reply at: {}", line));
  }
  return number;
}

}  // namespace

std::uint16_t free_port() {
  const Descriptor probe = tcp_socket();
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  checked(bind(probe.number(), reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(getsockname(probe.number(), reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  return ntohs(address.sin_port);
}

bool is_listening(std::uint16_t port) { return connect_to(tcp_socket(), port) == 0; }

std::int64_t Reply::number(std::string_view header) const {
  for (auto end = head.find('\n'); end != std::string_view::npos; end = head.find('\n', end + 1)) {
    const std::string_view rest = head.substr(end + 1);
    if (rest.size() > header.size() && rest[header.size()] == ':' &&
        strncasecmp(rest.data(), header.data(), header.size()) == 0) {
      return second_word(rest);
    }
  }
  throw std::runtime_error(fmt::format("no {} in this reply:\n{}", header, head));
}

Connection::Connection(std::uint16_t port) : socket_(tcp_socket()), port_(port) {
  set_option(socket_, IPPROTO_TCP, TCP_NODELAY, 1);
  set_option(socket_, SOL_SOCKET, SO_RCVTIMEO, timeval{.tv_sec = 60});
  set_option(socket_, SOL_SOCKET, SO_SNDTIMEO, timeval{.tv_sec = 60});
  checked(connect_to(socket_, port), "connect");
}

void Connection::send(const Request& request) {
  incoming_.clear();
  outgoing_.clear();
  fmt::format_to(std::back_inserter(outgoing_),
                 FMT_COMPILE("{} {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nAuthorization: Bearer {}\r\n"
                             "Content-Type: application/json\r\nContent-Length: {}\r\n"),
                 request.method, request.path, port_, request.token, request.body.size());
  if (!request.idempotency_key.empty()) {
    outgoing_.append("Idempotency-Key: ").append(request.idempotency_key).append("\r\n");
  }
  outgoing_.append(request.headers).append("\r\n").append(request.body);

  for (std::string_view rest = outgoing_; !rest.empty();) {
    const auto sent = checked(::send(descriptor(), rest.data(), rest.size(), MSG_NOSIGNAL), "send");
    rest.remove_prefix(static_cast<std::size_t>(sent));
  }
}

void Connection::read_into(std::string& bytes) {
  std::array<char, 65'536> chunk;
  const auto size = checked(recv(descriptor(), chunk.data(), chunk.size(), 0), "recv");
  if (size == 0) throw std::runtime_error("the server closed a connection");
  bytes.append(chunk.data(), static_cast<std::size_t>(size));
}

std::optional<Reply> Connection::receive() {
  read_into(incoming_);
  constexpr std::string_view blank_line = "\r\n\r\n";
  const std::string_view text = incoming_;
  const auto blank = text.find(blank_line);
  if (blank == std::string_view::npos) return std::nullopt;
  const auto body = blank + blank_line.size();
  const Reply reply{static_cast<int>(second_word(text)), text.substr(0, body), text.substr(body)};
  if (std::ssize(reply.body) < reply.number("Content-Length")) return std::nullopt;
  return reply;
}

Reply Connection::ask(const Request& request) {
  send(request);
  std::optional<Reply> reply;
  while (!reply) reply = receive();
  if (reply->succeeded()) return *reply;
  throw std::runtime_error(
      fmt::format("{} {}: {} {}", request.method, request.path, reply->status, reply->body));
}

}  // namespace baize::bench
