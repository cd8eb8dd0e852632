#include "gateway/sync/wire.h"

#include <fmt/core.h>
#include <sodium.h>

#include "engine/machine/random.h"
#include "events/text.h"

namespace baize::sync {
namespace {

constexpr std::size_t nonce_size = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t seal_size = nonce_size + crypto_aead_xchacha20poly1305_ietf_ABYTES;

std::string reply_to(std::string_view request) {
  return std::string("reply ").append(request.substr(0, nonce_size));
}

VerifierKey::Bytes shared_by(const Signer& own, const VerifierKey& other) {
  const auto shared = own.agree_with(other);
  if (!shared) throw std::invalid_argument(other.name() + " is not a usable key");
  return *shared;
}

}  // namespace

std::string handle_of(const VerifierKey& key) {
  return to_hex(merkle::bytes_of(key.bytes()).substr(0, 8));
}

std::string subjects::inbox(const std::string& venue, std::int64_t origin,
                            std::string_view sender) {
  return fmt::format("baize.venue.{}.{}.{}", venue, origin, sender);
}

Cipher::Cipher(const Signer& own, const VerifierKey& other) : key_(shared_by(own, other)) {}

std::string Cipher::seal(Ref message, std::string_view context) const {
  const std::string plain = encode(message);
  std::string sealed(seal_size + plain.size(), '\0');
  auto* nonce = reinterpret_cast<unsigned char*>(sealed.data());
  fill_random(nonce, nonce_size);
  crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + nonce_size, nullptr, as_bytes(plain),
                                             plain.size(), as_bytes(context), context.size(),
                                             nullptr, nonce, key_.data());
  return sealed;
}

bool Cipher::open_into(std::string_view sealed, std::string_view context, const Type& type,
                       void* message) const try {
  if (sealed.size() < seal_size) return false;
  std::string plain(sealed.size() - seal_size, '\0');
  if (crypto_aead_xchacha20poly1305_ietf_decrypt(
          reinterpret_cast<unsigned char*>(plain.data()), nullptr, nullptr,
          as_bytes(sealed) + nonce_size, sealed.size() - nonce_size, as_bytes(context),
          context.size(), as_bytes(sealed), key_.data()) != 0)
    return false;
  decode(plain, type, message);
  return true;
} catch (const Damage&) {
  return false;
}

void Cipher::answer(const gateway::nats::Connection& connection,
                    const gateway::nats::Message& request, const Outcome<Value>& reply) const {
  request.answer(connection, seal(response_of(reply), reply_to(request.data())));
}

std::optional<Response> Cipher::ask(const gateway::nats::Connection& connection,
                                    const std::string& subject, Ref request, Duration wait) const {
  const std::string sealed = seal(request, subject);
  const auto reply = connection.request(subject, sealed, wait);
  return reply ? open<Response>(*reply, reply_to(sealed)) : std::nullopt;
}

Response response_of(const Outcome<Value>& reply) {
  return reply ? Response{encode(reply->ref())} : Response{.refused = reply.error()};
}

}  // namespace baize::sync
