#include "gateway/links/vapid.h"

#include <fmt/core.h>

#include "engine/base64.h"
#include "engine/machine/time.h"
#include "events/errors.h"
#include "events/json_writer.h"

namespace baize::gateway {
namespace {

constexpr std::string_view file_name = "push-key";
/// Half of the most allowed, for clocks that disagree.
constexpr Duration token_life = hours(12);

}  // namespace

std::optional<P256> read_push_key(const DataDirectory& directory) {
  const auto bytes = read_file(directory / file_name);
  if (!bytes) return std::nullopt;
  auto key = bytes->size() > P256::point_size
                 ? P256::from(bytes->substr(0, P256::point_size), bytes->substr(P256::point_size))
                 : std::nullopt;
  if (!key)
    throw Damage(directory / file_name + " holds no key. Copy it from a backup, or delete it");
  return key;
}

P256 push_key(const DataDirectory& directory) {
  if (auto kept = read_push_key(directory)) return *kept;
  P256 key = P256::generate();
  replace_file(directory / file_name, key.point() + key.secret());
  return key;
}

std::string vapid_authorization(const P256& key, std::string_view origin,
                                std::string_view contact) {
  const std::string claims =
      fmt::format(R"({{"aud":{},"exp":{}{}}})", json_string(origin),
                  in_seconds(real_time() + token_life - Instant{}),
                  contact.empty() ? "" : R"(,"sub":)" + json_string(contact));
  const std::string token =
      to_base64url(R"({"typ":"JWT","alg":"ES256"})") + "." + to_base64url(claims);
  return fmt::format("vapid t={}.{}, k={}", token, to_base64url(key.sign(token)),
                     to_base64url(key.point()));
}

}  // namespace baize::gateway
