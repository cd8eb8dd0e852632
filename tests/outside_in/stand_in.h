#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "tests/outside_in/client.h"
#include "tests/outside_in/listener.h"

namespace baize::testing::outside_in {

struct Heard {
  /// Such as "POST /a HTTP/1.1".
  std::string line;
  /// By name in lower case.
  Headers headers;
  std::string body;

  /// The body, read as a form.
  [[nodiscard]] Headers form() const;
};

/// Plays an outside service on loopback: notes each request, and answers as it was told to.
class StandIn {
 public:
  StandIn();

  [[nodiscard]] std::string origin() const {
    return "http://127.0.0.1:" + std::to_string(listener_.port());
  }

  /// For the next request that has no answer waiting. With none waiting, it answers 201.
  void answer(int status, const std::string& body = "", const std::string& header = "");
  void hang_up();
  /// Keeps the connection open until its other end closes it.
  void say_nothing();
  /// Connections are refused from now on.
  void go_down() const { listener_.shut(); }

  [[nodiscard]] std::size_t count() const;
  /// Waits for the request with this number, from 1.
  Heard heard(std::size_t number) const;

 private:
  struct Turn {
    std::string bytes;
    bool lingers = false;
  };

  void serve(Wire& wire);
  void plan(Turn turn);

  mutable std::mutex mutex_;
  std::deque<Turn> turns_;
  std::vector<Heard> heard_;
  Listener listener_;
};

}  // namespace baize::testing::outside_in
