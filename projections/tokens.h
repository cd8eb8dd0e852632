#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "events/secrets.h"

namespace baize {

/// Bearer tokens for what is printed, and so must be had again. Nothing is stored for one: it is a
/// thing's id and a keyed hash of that.
struct PrintedTokens {
  std::string_view purpose;
  std::string_view prefix;
  /// Between the id and the hash.
  std::string_view joint;

  [[nodiscard]] std::string of(const Secrets& secrets, AnyId id) const {
    const Digest seal = secrets.digest(purpose, to_text(id));
    return std::string(prefix) + to_text(id) + std::string(joint) + to_text(AnyId{seal.high}) +
           to_text(AnyId{seal.low});
  }

  /// What a token was made for, if it is one of these.
  [[nodiscard]] std::optional<AnyId> opened_by(const Secrets& secrets,
                                               std::string_view token) const {
    if (!token.starts_with(prefix)) return std::nullopt;
    const auto id = parse_id(token.substr(prefix.size(), to_text(AnyId{}).size()));
    // Hashes of both are compared, so the time that takes says nothing about the token.
    const auto hashed = [&](std::string_view text) { return secrets.digest("token", text); };
    return id && hashed(token) == hashed(of(secrets, *id)) ? id : std::nullopt;
  }
};

}  // namespace baize
