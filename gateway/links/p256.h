#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_pkey_st;  // NOLINT(readability-identifier-naming)

namespace baize::gateway {

/// A key on the curve that Web Push uses for everything. All text here is raw bytes.
class P256 {
 public:
  static constexpr std::size_t point_size = 65;

  static P256 generate();
  /// From an uncompressed point and, for a private key, its secret. Nothing when the point is not
  /// on the curve, or not the secret's.
  static std::optional<P256> from(std::string_view point, std::string_view secret = {});

  [[nodiscard]] std::string point() const;
  [[nodiscard]] std::string secret() const;

  /// ECDH.
  [[nodiscard]] std::string agree_with(const P256& other) const;
  /// ES256: r and then s, of 32 bytes each.
  [[nodiscard]] std::string sign(std::string_view message) const;

 private:
  explicit P256(evp_pkey_st* key);

  std::shared_ptr<evp_pkey_st> key_;
};

}  // namespace baize::gateway
