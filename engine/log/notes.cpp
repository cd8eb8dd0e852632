#include "engine/log/notes.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>

#include "engine/base64.h"
#include "engine/files.h"
#include "engine/machine/random.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

using merkle::bytes_of;

constexpr std::string_view ed25519 = "\x01";
constexpr std::string_view dash = "\u2014 ";

std::string key_text(const VerifierKey::Bytes& key) {
  return to_base64(std::string(ed25519).append(bytes_of(key)));
}

/// From the end of a key's text.
std::optional<VerifierKey::Bytes> key_in(std::string_view text) {
  const std::size_t size = key_text({}).size();
  const auto typed =
      text.size() > size ? from_base64(text.substr(text.size() - size)) : std::nullopt;
  return typed ? merkle::hash_from(typed->substr(1)) : std::nullopt;
}

}  // namespace

std::string with_plain_line_ends(std::string_view text) {
  std::string plain(trimmed(text));
  std::erase(plain, '\r');
  return plain + "\n";
}

std::optional<VerifierKey> VerifierKey::parse(std::string_view text) {
  text = trimmed(text);
  const auto bytes = key_in(text);
  if (!bytes) return std::nullopt;
  VerifierKey key(std::string(text.substr(0, text.find('+'))), *bytes);
  if (key.text() != text) return std::nullopt;
  return key;
}

std::string VerifierKey::id() const {
  return std::string(bytes_of(merkle::sha256({name_, "\n", ed25519, bytes_of(key_)})).substr(0, 4));
}

std::string VerifierKey::text() const {
  return fmt::format("{}+{}+{}", name_, to_hex(id()), key_text(key_));
}

bool VerifierKey::verifies(std::string_view message, std::string_view signature) const {
  start_sodium();
  return signature.size() == crypto_sign_BYTES &&
         crypto_sign_verify_detached(as_bytes(signature), as_bytes(message), message.size(),
                                     key_.data()) == 0;
}

std::optional<Checkpoint> Checkpoint::parse(std::string_view note) {
  const std::string text = with_plain_line_ends(note);
  const auto gap = text.rfind("\n\n");
  if (gap == std::string::npos) return std::nullopt;
  Checkpoint checkpoint;
  checkpoint.body_ = text.substr(0, gap + 1);
  checkpoint.signatures_ = text.substr(gap + 2);

  const auto lines = split(checkpoint.body_, '\n');
  if (lines.size() < 4 || !checkpoint.signatures_.starts_with(dash)) return std::nullopt;
  const auto size = parse_integer(lines[1]);
  const auto root = merkle::hash_from(from_base64(lines[2]).value_or(""));
  if (!size || *size < 1 || !root) return std::nullopt;
  checkpoint.head_ = {*size, *root};
  return checkpoint;
}

bool Checkpoint::is_signed_by(const VerifierKey& key) const {
  const std::string lead = std::string(dash) + key.name() + " ";
  const std::string id = key.id();
  return body_.starts_with(key.name() + "\n") &&
         std::ranges::any_of(split(signatures_, '\n'), [&](std::string_view line) {
           const auto signature =
               line.starts_with(lead) ? from_base64(line.substr(lead.size())) : std::nullopt;
           return signature && signature->starts_with(id) &&
                  key.verifies(body_, signature->substr(id.size()));
         });
}

void Signer::create(const std::string& path) {
  Signer signer;
  signer.grow_from(random_value<VerifierKey::Bytes>());
  replace_file(path, signer.file_text());
}

Signer::Signer(const std::string& path) {
  const auto text = read_file(path);
  if (!text) throw Damage(path + " is missing, and no checkpoint can be signed without it");
  grow_from(key_in(trimmed(*text)).value_or(VerifierKey::Bytes{}));
  if (file_text() != *text) throw Damage(path + " is damaged");
}

void Signer::grow_from(const VerifierKey::Bytes& seed) {
  start_sodium();
  seed_ = seed;
  crypto_sign_seed_keypair(public_.data(), secret_.data(), seed_.data());
}

std::string Signer::file_text() const {
  const VerifierKey key = verifier();
  return fmt::format("PRIVATE+KEY+{}+{}+{}\n", key.name(), to_hex(key.id()), key_text(seed_));
}

VerifierKey Signer::verifier() const {
  return {"baize/" + to_hex(bytes_of(public_).substr(0, 8)), public_};
}

std::string Signer::sign(std::string_view message) const {
  std::string signature(crypto_sign_BYTES, '\0');
  crypto_sign_detached(reinterpret_cast<unsigned char*>(signature.data()), nullptr,
                       as_bytes(message), message.size(), secret_.data());
  return signature;
}

std::optional<VerifierKey::Bytes> Signer::agree_with(const VerifierKey& other) const {
  VerifierKey::Bytes own{};
  VerifierKey::Bytes theirs{};
  VerifierKey::Bytes shared{};
  if (crypto_sign_ed25519_sk_to_curve25519(own.data(), secret_.data()) != 0 ||
      crypto_sign_ed25519_pk_to_curve25519(theirs.data(), other.bytes().data()) != 0 ||
      crypto_box_beforenm(shared.data(), theirs.data(), own.data()) != 0)
    return std::nullopt;
  return shared;
}

std::string Signer::note_for(const Head& head) const {
  const VerifierKey key = verifier();
  const std::string body =
      fmt::format("{}\n{}\n{}\n", key.name(), head.position, to_base64(bytes_of(head.root)));
  return fmt::format("{}\n{}{} {}\n", body, dash, key.name(), to_base64(key.id() + sign(body)));
}

}  // namespace baize
