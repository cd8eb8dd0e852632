#pragma once

// The little of nats.c that is used, with ownership.

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "events/time.h"
#include "gateway/links/settings.h"

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, *-identifier-naming): nats.c's own names.
struct __natsConnection;
struct __natsSubscription;
struct __natsMsg;
struct __jsCtx;
// NOLINTEND(*-reserved-identifier, cert-dcl*, *-identifier-naming)

namespace baize::gateway::nats {

/// Whatever threw it is of no more use. Its text holds no address, and so no password.
class Trouble : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

/// It does not reconnect, because the library would give up in the end: make another.
class Connection {
 public:
  explicit Connection(const NatsServer& server);

  [[nodiscard]] __natsConnection* get() const { return connection_.get(); }
  [[nodiscard]] __jsCtx* jetstream() const { return jetstream_.get(); }

 private:
  Owned<__natsConnection> connection_;
  Owned<__jsCtx> jetstream_;
};

class Message {
 public:
  explicit Message(__natsMsg* message);

  [[nodiscard]] std::string_view subject() const;
  [[nodiscard]] std::string_view data() const;
  /// Its `Nats-Msg-Id`.
  [[nodiscard]] std::optional<std::string> id() const;
  /// How many more the consumer has yet to deliver.
  [[nodiscard]] std::int64_t waiting() const;
  void acknowledge() const;

 private:
  Owned<__natsMsg> message_;
};

/// A durable pull consumer, made if it is not there. The connection must outlive it.
class Consumer {
 public:
  /// What is not acknowledged within this time is delivered again.
  static constexpr Duration patience = seconds(5);

  Consumer(const Connection& connection, const std::string& subject, const std::string& name);

  /// None, if none comes in time.
  std::vector<Message> fetch(int most, Duration wait);
  /// Throws when the consumer or its stream has gone, which a fetch does not notice.
  void check() const;

 private:
  Owned<__natsSubscription> subscription_;
};

/// Throws Trouble unless the library's status is OK.
void check(int status, std::string_view doing);

}  // namespace baize::gateway::nats
