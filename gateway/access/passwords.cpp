#include "gateway/access/passwords.h"

#include <sodium.h>

#include <array>

namespace baize::gateway {
Outcome<std::string> argon2id(const std::string& password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                            crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return refuse(Refusal::overloaded);
  }
  return hash.data();
}

Outcome<bool> is_password(const std::string& password, const std::optional<std::string>& hash) {
  if (!hash) return argon2id(password).map([](const std::string&) { return false; });
  return crypto_pwhash_str_verify(hash->c_str(), password.data(), password.size()) == 0;
}

template <class Result, class Work>
void Passwords::enqueue(Work work, Then<Result> then) {
  if (turns_.is_full()) return then(refuse(Refusal::overloaded));
  turns_.join([work = std::move(work), then = std::move(then)]() mutable -> Task {
    return [result = work(), then = std::move(then)]() mutable { then(std::move(result)); };
  });
}

void Passwords::hash(std::string password, Then<std::string> then) {
  enqueue([password = std::move(password)] { return argon2id(password); }, std::move(then));
}

void Passwords::verify(std::string password, std::optional<std::string> hash, Then<bool> then) {
  enqueue([password = std::move(password),
           hash = std::move(hash)] { return is_password(password, hash); },
          std::move(then));
}

}  // namespace baize::gateway
