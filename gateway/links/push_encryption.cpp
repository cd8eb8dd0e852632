#include "gateway/links/push_encryption.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>

#include "engine/base64.h"
#include "engine/machine/random.h"
#include "events/errors.h"
#include "gateway/links/openssl.h"

namespace baize::gateway {
namespace {

using namespace openssl;
using namespace std::string_literals;

constexpr std::size_t salt_size = 16;
constexpr std::size_t secret_size = 16;
constexpr int tag_size = 16;
/// What fits in the 4,096 bytes that every push service takes.
constexpr std::size_t longest_plain = 3993;

std::string hmac(std::string_view key, std::string_view text) {
  std::string mac(32, '\0');
  must(HMAC(EVP_sha256(), key.data(), size_of(key), in(text), text.size(), out(mac), nullptr) ? 1
                                                                                              : 0);
  return mac;
}

/// For no more than one block.
std::string hkdf(std::string_view salt, std::string_view input, const std::string& info,
                 std::size_t size) {
  return hmac(hmac(salt, input), info + '\1').substr(0, size);
}

std::string aes128gcm(std::string_view key, std::string_view nonce, std::string_view plain) {
  const auto context = owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string sealed(plain.size() + tag_size, '\0');
  unsigned char* tag = out(sealed) + plain.size();
  int written = 0;
  must(EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), in(key), in(nonce)));
  must(EVP_EncryptUpdate(context.get(), out(sealed), &written, in(plain), size_of(plain)));
  must(EVP_EncryptFinal_ex(context.get(), tag, &written));
  must(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_size, tag));
  return sealed;
}

}  // namespace

std::optional<P256> Recipient::key_from(std::string_view p256dh) {
  return P256::from(from_base64url(p256dh).value_or(""));
}

std::optional<std::string> Recipient::secret_from(std::string_view auth) {
  const auto secret = from_base64url(auth);
  return secret && secret->size() == secret_size ? secret : std::nullopt;
}

std::string encrypt_push(std::string_view plain, const Recipient& recipient) {
  std::string salt(salt_size, '\0');
  fill_random(salt.data(), salt.size());
  return encrypt_push(plain, recipient, P256::generate(), salt);
}

std::string encrypt_push(std::string_view plain, const Recipient& recipient, const P256& sender,
                         std::string_view salt) {
  ensure(plain.size() <= longest_plain, "a push is too long");
  const std::string input = hkdf(recipient.secret, sender.agree_with(recipient.key),
                                 "WebPush: info\0"s + recipient.key.point() + sender.point(), 32);
  const std::string key = hkdf(salt, input, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = hkdf(salt, input, "Content-Encoding: nonce\0"s, 12);

  const std::string record_size = "\x00\x00\x10\x00"s;
  constexpr char last_record = '\2';
  return std::string(salt) + record_size + static_cast<char>(P256::point_size) + sender.point() +
         aes128gcm(key, nonce, std::string(plain) + last_record);
}

}  // namespace baize::gateway
