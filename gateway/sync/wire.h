#pragma once

// How venues and their Core address and seal what they say. NATS is trusted with nothing: it may
// lose, repeat, show or forge any message.

#include <optional>
#include <string>
#include <string_view>

#include "engine/log/notes.h"
#include "events/errors.h"
#include "events/flat.h"
#include "events/outcome.h"
#include "gateway/links/nats.h"
#include "schemas/sync.h"

namespace baize::sync {

/// What stands for a key in subjects: its first eight bytes, in hex.
std::string handle_of(const VerifierKey& key);

namespace subjects {

inline constexpr auto hello = "baize.core.hello";
inline std::string call(const std::string& venue) { return "baize.core.call." + venue; }
inline std::string invite(const std::string& venue) { return "baize.core.invite." + venue; }
inline std::string shipments(const std::string& venue) { return "baize.up." + venue; }
/// `sender` is `core`, or the id of a peer's first venue. With the origin in it, books that have
/// been restored do not share a subject with those that they replace.
std::string inbox(const std::string& venue, std::int64_t origin, std::string_view sender);

/// What follows the last dot.
inline std::string last_of(std::string_view subject) {
  return std::string(subject.substr(subject.rfind('.') + 1));
}

}  // namespace subjects

/// XChaCha20-Poly1305. What is sealed in one context opens in no other, and a request's context is
/// its subject, so nothing can be sent on to another party or back to its own.
class Cipher {
 public:
  explicit Cipher(const VerifierKey::Bytes& key) : key_(key) {}
  /// Under the secret that these two share. Throws for a key that is unfit.
  Cipher(const Signer& own, const VerifierKey& other);

  [[nodiscard]] std::string seal(Ref message, std::string_view context) const;
  /// Nothing for what was not sealed so, or holds no such message.
  template <class Message>
  [[nodiscard]] std::optional<Message> open(std::string_view sealed,
                                            std::string_view context) const {
    Message message;
    if (!open_into(sealed, context, Message::schema, &message)) return std::nullopt;
    return message;
  }

  /// A reply is good for its one request alone.
  void answer(const gateway::nats::Connection& connection, const gateway::nats::Message& request,
              const Outcome<Value>& reply) const;
  /// Nothing when no sound reply comes in time.
  [[nodiscard]] std::optional<Response> ask(const gateway::nats::Connection& connection,
                                            const std::string& subject, Ref request,
                                            Duration wait) const;

 private:
  bool open_into(std::string_view sealed, std::string_view context, const Type& type,
                 void* message) const;

  VerifierKey::Bytes key_;
};

Response response_of(const Outcome<Value>& reply);

/// `silence` stands for no response at all.
template <class Reply>
Outcome<Reply> reply_in(const std::optional<Response>& response, Refusal silence) try {
  if (!response) return refuse(silence);
  if (response->refused) return Refusing{*response->refused};
  return decode<Reply>(response->reply);
} catch (const Damage&) {
  return refuse(silence);
}

}  // namespace baize::sync
