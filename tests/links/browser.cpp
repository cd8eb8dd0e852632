#include "tests/links/browser.h"

#include <fmt/core.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/x509.h>

#include "engine/base64.h"
#include "events/errors.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/links/openssl.h"

namespace baize::testing::outside_in {
namespace {

using namespace gateway;
using namespace gateway::openssl;
using namespace std::string_literals;

/// OpenSSL's own, which the server does not use.
std::string hkdf(const std::string& salt, const std::string& input, const std::string& info,
                 std::size_t size) {
  const auto context = owned(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  std::string key(size, '\0');
  must(EVP_PKEY_derive_init(context.get()));
  must(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  must(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), in(salt), size_of(salt)));
  must(EVP_PKEY_CTX_set1_hkdf_key(context.get(), in(input), size_of(input)));
  must(EVP_PKEY_CTX_add1_hkdf_info(context.get(), in(info), size_of(info)));
  must(EVP_PKEY_derive(context.get(), out(key), &size));
  return key;
}

std::string opened(const std::string& key, const std::string& nonce, const std::string& record) {
  const auto context = owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string plain(record.size() - 16, '\0');
  std::string tag = record.substr(plain.size());
  int written = 0;
  must(EVP_DecryptInit(context.get(), EVP_aes_128_gcm(), in(key), in(nonce)));
  must(EVP_DecryptUpdate(context.get(), out(plain), &written, in(record), size_of(plain)));
  must(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_SET_TAG, size_of(tag), tag.data()));
  must(EVP_DecryptFinal_ex(context.get(), out(tag), &written));
  return plain;
}

void verify(const std::string& point, const std::string& message, const std::string& signature) {
  ensure(signature.size() == 64, "an ES256 signature has 64 bytes");
  const std::string info = *from_base64url("MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgA") + point;
  const unsigned char* next = in(info);
  const auto key = owned(d2i_PUBKEY(nullptr, &next, size_of(info)), EVP_PKEY_free);
  const auto parts = owned(ECDSA_SIG_new(), ECDSA_SIG_free);
  must(ECDSA_SIG_set0(parts.get(), BN_bin2bn(in(signature), 32, nullptr),
                      BN_bin2bn(in(signature) + 32, 32, nullptr)));
  std::string der(i2d_ECDSA_SIG(parts.get(), nullptr), '\0');
  unsigned char* end = out(der);
  must(i2d_ECDSA_SIG(parts.get(), &end));

  const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  must(EVP_DigestVerifyInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()));
  must(EVP_DigestVerify(context.get(), in(der), der.size(), in(message), message.size()));
}

}  // namespace

std::string Browser::subscription() const {
  return fmt::format(R"({{"endpoint":{},"p256dh":"{}","auth":"{}"}})", json_string(endpoint),
                     to_base64url(key.point()), to_base64url(secret));
}

Json Browser::decrypt(const std::string& body) const {
  const std::string salt = body.substr(0, 16);
  const std::string sender = body.substr(21, body.at(20));
  const std::string input = hkdf(secret, key.agree_with(P256::from(sender).value()),
                                 "WebPush: info\0"s + key.point() + sender, 32);
  const std::string plain =
      opened(hkdf(salt, input, "Content-Encoding: aes128gcm\0"s, 16),
             hkdf(salt, input, "Content-Encoding: nonce\0"s, 12), body.substr(21 + sender.size()));
  ensure(plain.ends_with('\2'), "the record is not marked as the last");
  return Json::parse(plain.substr(0, plain.size() - 1));
}

Json verified_claims(const std::string& authorization, const std::string& public_key) {
  const std::string before = "vapid t=";
  const std::string after = ", k=" + public_key;
  ensure(authorization.starts_with(before) && authorization.ends_with(after), "not VAPID");
  const std::string token =
      authorization.substr(before.size(), authorization.size() - before.size() - after.size());
  const auto parts = split(token, '.');
  ensure(Json::parse(from_base64url(parts.at(0)).value())["alg"] == "ES256", "not ES256");
  verify(from_base64url(public_key).value(), token.substr(0, token.rfind('.')),
         from_base64url(parts.at(2)).value());
  return Json::parse(from_base64url(parts.at(1)).value());
}

}  // namespace baize::testing::outside_in
