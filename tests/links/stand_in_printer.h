#pragma once

#include <atomic>
#include <mutex>

#include "tests/outside_in/listener.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

/// Plays a network printer with Simplified Chinese, on loopback. It starts switched off.
class StandInPrinter {
 public:
  enum class Manner : std::uint8_t {
    sound,
    out_of_paper,
    cover_open,
    /// It sends its automatic status before each answer.
    chatty,
    /// It prints, and never answers.
    mute,
    /// It prints, and then hangs up where it should say that it has.
    hangs_up,
    /// The same, but it keeps the connection open.
    freezes,
    /// It greets as a mail server does.
    no_printer,
  };

  explicit StandInPrinter(const std::string& host = "127.0.0.1", std::uint16_t port = 0);

  void switch_on() { listener_.open(); }
  [[nodiscard]] std::uint16_t port() const { return listener_.port(); }

  [[nodiscard]] std::size_t count() const;
  /// Waits for the piece of paper with this number, from 1.
  Words piece(std::size_t number) const;
  /// Everything that it has read.
  [[nodiscard]] std::string bytes() const;

  std::atomic<Manner> manner = Manner::sound;

 private:
  void serve(Wire& wire);

  mutable std::mutex mutex_;
  std::vector<Words> pieces_;
  std::string bytes_;
  Listener listener_;
};

}  // namespace baize::testing::outside_in
