#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gateway/links/vigil.h"
#include "schemas/lights_api.h"

struct mosquitto;  // NOLINT(readability-identifier-naming)

namespace baize::gateway::mqtt {

class Trouble : public std::runtime_error {
 public:
  Trouble(lights::State kind, const std::string& what) : std::runtime_error(what), state(kind) {}

  lights::State state;
};

struct Login {
  lights::Address address;
  std::string client_id;
  std::string password;
};

struct Message {
  std::string_view topic;
  std::string_view payload;
  /// The broker had kept it from before the subscription.
  bool is_retained = false;
};

/// One connection to a broker, for one thread. It never reconnects, and the broker keeps no session
/// for it, so whatever is unsent ends with it. No call waits more than five seconds for an answer,
/// or long after its vigil is stopping. Any may throw Trouble, after which it is of no more use.
class Client {
 public:
  /// It is called from within the client's own calls, and must not throw.
  using Hear = std::function<void(const Message&)>;

  /// Returns once the broker has accepted the login.
  Client(const Login& login, const Vigil& vigil, Hear hear);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client();

  /// At most once and not retained, so the broker holds nothing for a subscriber that is away.
  void publish(const std::string& topic, std::string_view payload);
  void subscribe(const std::string& topic);
  void unsubscribe(const std::string& topic);

  /// Returns once the broker has shown that it is awake, and has read all that went before.
  void sound();
  /// Serves the connection for a twentieth of a second, or less.
  void listen();

 private:
  void connect(const Login& login, const std::string& ip_address);
  void await(const std::function<bool()>& answered);
  void check(int result) const;

  const Vigil& vigil_;
  Hear hear_;
  /// The code of the broker's answer to the login.
  std::optional<int> greeting_;
  int last_unsubscribed_ = 0;
  /// For TLS, which keeps a pointer to it.
  std::string host_;
  std::unique_ptr<mosquitto, void (*)(mosquitto*)> handle_;
};

}  // namespace baize::gateway::mqtt
