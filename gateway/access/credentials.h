#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/directory.h"
#include "engine/side_database.h"
#include "schemas/staff_api.h"

namespace baize::gateway {

/// Tokens and passwords, as hashes, in a database of their own: they are not history, and must not
/// travel with the log. They age by the real clock. Every change is durable when it returns.
class Credentials {
 public:
  /// By id: a SHA-256 hash of the token, in hex.
  using ById = std::map<std::string, staff::Credential, std::less<>>;

  explicit Credentials(const DataDirectory& directory);

  static std::string new_token();
  static std::string id_of(std::string_view token);

  /// Returns the token, which is kept nowhere.
  std::string issue(const staff::Credential& credential);
  /// Changes what a token stands for.
  void amend(const std::string& id, const staff::Credential& credential);
  /// Null when it is unknown, revoked or expired.
  [[nodiscard]] const staff::Credential* find(std::string_view id) const;
  /// Expired ones too.
  [[nodiscard]] const ById& all() const { return credentials_; }

  using Test = std::function<bool(const std::string& id, const staff::Credential&)>;
  void revoke_if(const Test& test);
  void revoke(const std::string& id);
  /// Forgets what has expired by the books' time too, so that a wrong clock ends nothing for good.
  void forget_expired(Instant now);

  [[nodiscard]] std::optional<std::string> password_hash(ActorId user) const;
  /// Also ends the user's sessions and sign-in links.
  void set_password_hash(ActorId user, std::string_view hash);

  [[nodiscard]] std::optional<std::string> pin_hash(ActorId user) const;
  void set_pin_hash(ActorId user, std::string_view hash);

  /// For a backup. From any thread.
  void copy_to(const std::string& folder) const;

 private:
  [[nodiscard]] std::optional<std::string> hash_at(const std::string& key) const;
  void put(const std::string& key, std::string_view value, SideDatabase::Care care);

  SideDatabase database_;
  ById credentials_;
};

}  // namespace baize::gateway
