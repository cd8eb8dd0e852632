#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/machine/loop.h"
#include "gateway/http.h"
#include "gateway/live/feed.h"

namespace baize::gateway {

class Routes;

/// What the transport serves: a venue's books, or a Core. It is called on its loop's thread.
class Host {
 public:
  using Subscribed = absl::AnyInvocable<void(Outcome<std::shared_ptr<Feed>>)>;

  virtual ~Host() = default;

  /// `respond` is called exactly once, perhaps before this returns.
  virtual void handle(const Request& request, Respond respond) = 0;
  /// How large a body the request may have, from its headers alone.
  [[nodiscard]] virtual Outcome<std::size_t> body_limit(const Request& request) const = 0;
  /// Checks a request to open a WebSocket.
  virtual void subscribe(const Request& request, Subscribed subscribed) = 0;

  virtual Loop& loop() = 0;
  [[nodiscard]] virtual const Routes& table() const = 0;
  /// For `Baize-Seq`, where a response has none of its own.
  [[nodiscard]] virtual Position position() const = 0;
  /// It can serve no more.
  [[nodiscard]] virtual bool has_failed() const = 0;
  /// Where the command line's socket goes, if it has one.
  [[nodiscard]] virtual std::optional<std::string> directory() const = 0;
};

}  // namespace baize::gateway
