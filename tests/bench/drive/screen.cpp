#include "tests/bench/drive/screen.h"

#include <fmt/core.h>

#include <stdexcept>

namespace baize::bench {
namespace {

// From RFC 6455, section 5.2. A server's frames have no mask.
constexpr unsigned final_bit = 0x80;
constexpr unsigned control_bit = 0x08;
constexpr std::size_t two_more_bytes = 126;
constexpr std::size_t eight_more_bytes = 127;

constexpr std::string_view upgrade =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: YmFpemUgYmVuY2htYXJrcw==\r\n";

std::size_t big_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

}  // namespace

Screen::Screen(std::uint16_t port, std::string_view path, std::string_view token)
    : connection_(port) {
  constexpr std::string_view blank_line = "\r\n\r\n";
  connection_.send({.method = "GET", .path = path, .token = token, .headers = upgrade});
  while (unread_.find(blank_line) == std::string::npos) connection_.read_into(unread_);
  if (!unread_.starts_with("HTTP/1.1 101")) {
    throw std::runtime_error(fmt::format("{} was refused: {}", path, unread_));
  }
  unread_.erase(0, unread_.find(blank_line) + blank_line.size());
  while (position_ == 0) {
    if (!take_frame()) connection_.read_into(unread_);
  }
}

void Screen::receive() {
  connection_.read_into(unread_);
  while (take_frame()) {
  }
}

bool Screen::take_frame() {
  const std::string_view frame = unread_;
  if (frame.size() < 2) return false;
  const std::size_t flags = big_endian(frame.substr(0, 1));
  std::size_t size = big_endian(frame.substr(1, 1));
  const std::size_t more = size == eight_more_bytes ? 8 : size == two_more_bytes ? 2 : 0;
  if (more > 0) size = big_endian(frame.substr(2, more));
  if (frame.size() < 2 + more + size) return false;

  // A run is over before an unanswered ping matters.
  if ((flags & control_bit) == 0) {
    message_ += frame.substr(2 + more, size);
    if ((flags & final_bit) != 0) {
      constexpr std::string_view field = R"("position":)";
      position_ = std::stoll(message_.substr(message_.find(field) + field.size(), 20));
      message_bytes_ = message_.size();
      message_.clear();
    }
  }
  unread_.erase(0, 2 + more + size);
  return true;
}

}  // namespace baize::bench
