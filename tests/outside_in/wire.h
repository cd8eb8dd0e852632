#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace baize::testing::outside_in {

/// A port on loopback, which is the only place these tests can reach.
struct Endpoint {
  std::uint16_t port = 0;
  /// For TLS: the path of the one certificate to trust.
  std::string certificate;
  /// Like bad Wi-Fi: the kernel then buffers little of what the server sends.
  bool is_narrow = false;
};

/// The server closed the connection, or is not there.
class HungUp : public std::runtime_error {
 public:
  HungUp() : std::runtime_error("the server hung up") {}
};

/// A blocking stream of bytes.
class Wire {
 public:
  explicit Wire(const Endpoint& endpoint);
  /// Takes over a socket that a test's own listener accepted.
  static Wire accepted(int descriptor);
  Wire(Wire&&) noexcept;
  ~Wire();

  /// From now on, as the server.
  void accept_tls(const std::string& certificate_path, const std::string& key_path);

  void send(std::string_view bytes);
  std::string take(std::size_t size);
  /// Includes `end`.
  std::string take_through(std::string_view end);
  /// Waits for the server to close, and returns all that it sent first.
  std::string take_rest();

 private:
  struct Socket;

  Wire();
  void receive();

  std::unique_ptr<Socket> socket_;
  std::string received_;
};

/// Writes a new key, and a certificate for 127.0.0.1 that it signs itself, as PEM files.
void make_certificate(const std::string& certificate_path, const std::string& key_path);

}  // namespace baize::testing::outside_in
