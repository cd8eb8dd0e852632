#pragma once

#include <map>
#include <mutex>

#include "tests/outside_in/listener.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

struct Email {
  /// The session's commands, up to DATA.
  Words commands;
  bool was_encrypted = false;
  std::string data;

  /// Their names, in order.
  [[nodiscard]] Words headers() const;
  /// With its encoded words decoded.
  [[nodiscard]] std::string header(const std::string& name) const;
  /// Decoded. `type` is such as "text/plain".
  [[nodiscard]] std::string part(const std::string& type) const;
};

/// Plays a mail server on loopback, with a certificate that it has signed itself.
class StandInRelay {
 public:
  enum class Tls : std::uint8_t { offered, at_once, never };

  explicit StandInRelay(Tls tls = Tls::offered);

  [[nodiscard]] std::uint16_t port() const { return listener_.port(); }
  [[nodiscard]] std::string certificate() const { return scratch_ / "certificate"; }

  /// Its next answer to a verb, or to "." for the end of a message. With an empty one it hangs up,
  /// and with "..." it says no more.
  void answer(const std::string& verb, const std::string& line);

  [[nodiscard]] std::size_t count() const;
  /// Waits for the message with this number, from 1.
  Email email(std::size_t number) const;
  /// Each "\0username\0password" that it has been given.
  [[nodiscard]] Words logins() const;

 private:
  void serve(Wire& wire);
  /// Whether it gave the usual answer.
  bool reply(Wire& wire, const std::string& verb, const std::string& usual);

  Tls tls_;
  Scratch scratch_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> answers_;
  std::vector<Email> emails_;
  Words logins_;
  Listener listener_;
};

}  // namespace baize::testing::outside_in
