#pragma once

// The little of nats.c that is used, with ownership.

#include <memory>
#include <mutex>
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

/// It does not reconnect, because the library would give up in the end: make another. Safe from any
/// thread.
class Connection {
 public:
  explicit Connection(const NatsServer& server);

  void publish(const std::string& subject, std::string_view data) const;
  /// Nothing when nobody listens there, or nobody answers in time.
  [[nodiscard]] std::optional<std::string> request(const std::string& subject,
                                                   std::string_view data, Duration wait) const;

  /// Makes sure of a stream that drops each message once it is acknowledged, or has grown old. In a
  /// cluster, it is kept on three servers as soon as there are three.
  void keep_queue(const std::string& name, const std::string& subjects, Duration longest) const;
  /// Returns once the subject's stream has it, which is not to say on a disk.
  void enqueue(const std::string& subject, std::string_view data, Duration wait) const;

  [[nodiscard]] bool is_closed() const;
  [[nodiscard]] __natsConnection* get() const { return connection_.get(); }
  [[nodiscard]] __jsCtx* jetstream() const { return jetstream_.get(); }

 private:
  Owned<__natsConnection> connection_;
  Owned<__jsCtx> jetstream_;
};

/// A connection for several threads, made again whenever it is found closed.
class Line {
 public:
  explicit Line(NatsServer server) : server_(std::move(server)) {}

  std::shared_ptr<const Connection> open();
  /// Null in place of connecting.
  [[nodiscard]] std::shared_ptr<const Connection> if_open() const;

 private:
  NatsServer server_;
  std::mutex connecting_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Connection> connection_;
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
  /// With this one.
  [[nodiscard]] std::int64_t deliveries() const;
  void acknowledge() const;
  void put_off(Duration delay) const;

  /// Does nothing for a message that is no request.
  void answer(const Connection& connection, std::string_view data) const;

 private:
  Owned<__natsMsg> message_;
};

/// What is published while it lasts. The connection must outlive it.
class Listener {
 public:
  /// Of all the listeners in one group, one gets each message.
  Listener(const Connection& connection, const std::string& subject, const char* group = nullptr);

  std::optional<Message> next(Duration wait);

 private:
  Owned<__natsSubscription> subscription_;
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
