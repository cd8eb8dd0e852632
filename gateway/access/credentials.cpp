#include "gateway/access/credentials.h"

#include <rocksdb/write_batch.h>
#include <sodium.h>

#include <array>

#include "engine/database.h"
#include "engine/log/merkle.h"
#include "engine/machine/random.h"
#include "engine/machine/time.h"
#include "engine/ways_out.h"
#include "events/flat.h"
#include "events/text.h"

namespace baize::gateway {
namespace {

using Care = SideDatabase::Care;

constexpr std::string_view token_prefix = "t";

std::string token_key(std::string_view id) { return std::string(token_prefix).append(id); }
std::string pin_key(ActorId user) { return "n" + to_text(user); }
std::string password_key(ActorId user) { return "p" + to_text(user); }

bool has_expired(const staff::Credential& credential) {
  return credential.expires_at && *credential.expires_at <= real_time();
}

}  // namespace

/// The prefix lets a secret scanner know one when it is pasted somewhere.
std::string Credentials::new_token() {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  const auto secret = random_value<std::array<unsigned char, 32>>();
  std::array<char, sodium_base64_ENCODED_LEN(32, variant)> text{};
  return std::string("bz_") +
         sodium_bin2base64(text.data(), text.size(), secret.data(), secret.size(), variant);
}

Credentials::Credentials(const DataDirectory& directory) try
    : database_(directory / "credentials") {
  const auto database = database_.read();
  const auto walk = walk_over(*database);
  for (walk->Seek(token_prefix); is_within(*walk, token_prefix, database_.path()); walk->Next()) {
    credentials_.emplace(walk->key().ToStringView().substr(token_prefix.size()),
                         decode<staff::Credential>(walk->value().ToStringView()));
  }
} catch (const Damage& damage) {
  throw with_way_out(damage,
                     "Replace the folder " + directory / "credentials" +
                         " with a backup's, or delete it and set every password and token again");
}

std::string Credentials::id_of(std::string_view token) {
  return to_hex(merkle::bytes_of(merkle::leaf_hash(token)));
}

std::string Credentials::issue(const staff::Credential& credential) {
  std::string token = new_token();
  amend(id_of(token), credential);
  return token;
}

void Credentials::amend(const std::string& id, const staff::Credential& credential) {
  put(token_key(id), encode(credential), Care::synced);
  credentials_[id] = credential;
}

const staff::Credential* Credentials::find(std::string_view id) const {
  const auto found = credentials_.find(id);
  return found == credentials_.end() || has_expired(found->second) ? nullptr : &found->second;
}

void Credentials::revoke_if(const Test& test) {
  std::vector<std::string> ids;
  rocksdb::WriteBatch batch;
  for (const auto& [id, credential] : credentials_) {
    if (test(id, credential))
      check(batch.Delete(token_key(ids.emplace_back(id))), database_.path());
  }
  if (!ids.empty()) database_.write(batch, Care::marked);
  for (const auto& id : ids) credentials_.erase(id);
}

void Credentials::revoke(const std::string& id) {
  revoke_if([&](const std::string& other, const staff::Credential&) { return other == id; });
}

void Credentials::forget_expired(Instant now) {
  revoke_if([&](const std::string&, const staff::Credential& credential) {
    return has_expired(credential) && credential.expires_at <= now;
  });
}

std::optional<std::string> Credentials::password_hash(ActorId user) const {
  return hash_at(password_key(user));
}

std::optional<std::string> Credentials::pin_hash(ActorId user) const {
  return hash_at(pin_key(user));
}

void Credentials::set_pin_hash(ActorId user, std::string_view hash) {
  put(pin_key(user), hash, Care::marked);
}

std::optional<std::string> Credentials::hash_at(const std::string& key) const {
  std::string hash;
  const auto status = database_.read()->Get({}, key, &hash);
  if (status.IsNotFound()) return std::nullopt;
  check(status, database_.path());
  return hash;
}

void Credentials::put(const std::string& key, std::string_view value, Care care) {
  rocksdb::WriteBatch batch;
  check(batch.Put(key, value), database_.path());
  database_.write(batch, care);
}

void Credentials::set_password_hash(ActorId user, std::string_view hash) {
  revoke_if([&](const std::string&, const staff::Credential& credential) {
    return credential.actor_id == user && credential.grant != staff::Grant::shared_link;
  });
  put(password_key(user), hash, Care::marked);
}

void Credentials::copy_to(const std::string& folder) const {
  copy_database(*database_.read(), folder + "/credentials");
}

}  // namespace baize::gateway
