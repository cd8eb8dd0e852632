#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

constexpr int text_frame = 0x81;
constexpr int close_frame = 0x88;

std::size_t big_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) number = (number << 8) | static_cast<unsigned char>(byte);
  return number;
}

}  // namespace

WebSocket::WebSocket(const Client& client, std::string_view target) : wire_(client.endpoint) {
  wire_.send(client.with("Connection", "Upgrade")
                 .with("Upgrade", "websocket")
                 .with("Sec-WebSocket-Version", "13")
                 .with("Sec-WebSocket-Key", "c2l4dGVlbiBieXRlcyBvaw==")
                 .request("GET", target));
  handshake_ = read_reply(wire_);
}

std::string WebSocket::take_frame(int opcode) {
  if (handshake_.status != 101) throw std::runtime_error("no socket: " + handshake_.body);
  const auto kind = static_cast<int>(big_endian(wire_.take(1)));
  std::size_t size = big_endian(wire_.take(1));
  if (size >= 126) size = big_endian(wire_.take(size == 126 ? 2 : 8));
  std::string payload = wire_.take(size);
  if (kind != opcode) throw std::runtime_error("another kind of frame came: " + payload);
  return payload;
}

Json WebSocket::next() { return Json::parse(take_frame(text_frame)); }

int WebSocket::close_code() {
  return static_cast<int>(big_endian(take_frame(close_frame).substr(0, 2)));
}

}  // namespace baize::testing::outside_in
