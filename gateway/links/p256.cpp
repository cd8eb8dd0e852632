#include "gateway/links/p256.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>

#include "gateway/links/openssl.h"

namespace baize::gateway {
namespace {

using namespace openssl;

constexpr const char* curve = "P-256";
constexpr int number_size = 32;

std::string bytes_of(const BIGNUM* number) {
  std::string bytes(number_size, '\0');
  must(BN_bn2binpad(number, out(bytes), number_size));
  return bytes;
}

auto context_of(EVP_PKEY* key) { return owned(EVP_PKEY_CTX_new(key, nullptr), EVP_PKEY_CTX_free); }

}  // namespace

P256::P256(EVP_PKEY* key) : key_(owned(key, EVP_PKEY_free)) {}

P256 P256::generate() { return P256(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", curve)); }

std::optional<P256> P256::from(std::string_view point, std::string_view secret) {
  if (point.size() != point_size || point.front() != POINT_CONVERSION_UNCOMPRESSED) {
    return std::nullopt;
  }
  const auto number = owned(BN_bin2bn(in(secret), size_of(secret), nullptr), BN_clear_free);
  const auto parts = owned(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  must(OSSL_PARAM_BLD_push_utf8_string(parts.get(), OSSL_PKEY_PARAM_GROUP_NAME, curve, 0));
  must(OSSL_PARAM_BLD_push_octet_string(parts.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(),
                                        point.size()));
  if (!secret.empty()) {
    must(OSSL_PARAM_BLD_push_BN(parts.get(), OSSL_PKEY_PARAM_PRIV_KEY, number.get()));
  }
  const auto parameters = owned(OSSL_PARAM_BLD_to_param(parts.get()), OSSL_PARAM_free);
  const auto context = owned(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  must(EVP_PKEY_fromdata_init(context.get()));

  EVP_PKEY* made = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &made, EVP_PKEY_KEYPAIR, parameters.get()) > 0) {
    P256 key(made);
    const auto check = secret.empty() ? EVP_PKEY_public_check : EVP_PKEY_check;
    if (check(context_of(made).get()) > 0) return key;
  }
  // The thread's errors would be blamed on its next TLS connection.
  ERR_clear_error();
  return std::nullopt;
}

std::string P256::point() const {
  std::string bytes(point_size, '\0');
  must(EVP_PKEY_get_octet_string_param(key_.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, out(bytes),
                                       bytes.size(), nullptr));
  return bytes;
}

std::string P256::secret() const {
  BIGNUM* number = nullptr;
  must(EVP_PKEY_get_bn_param(key_.get(), OSSL_PKEY_PARAM_PRIV_KEY, &number));
  return bytes_of(owned(number, BN_clear_free).get());
}

std::string P256::agree_with(const P256& other) const {
  const auto context = context_of(key_.get());
  std::string shared(number_size, '\0');
  std::size_t size = shared.size();
  must(EVP_PKEY_derive_init(context.get()));
  must(EVP_PKEY_derive_set_peer(context.get(), other.key_.get()));
  must(EVP_PKEY_derive(context.get(), out(shared), &size));
  return shared;
}

std::string P256::sign(std::string_view message) const {
  const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string der(EVP_PKEY_get_size(key_.get()), '\0');
  std::size_t size = der.size();
  must(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()));
  must(EVP_DigestSign(context.get(), out(der), &size, in(message), message.size()));

  const unsigned char* next = in(der);
  const auto parts = owned(d2i_ECDSA_SIG(nullptr, &next, static_cast<long>(size)), ECDSA_SIG_free);
  return bytes_of(ECDSA_SIG_get0_r(parts.get())) + bytes_of(ECDSA_SIG_get0_s(parts.get()));
}

}  // namespace baize::gateway
