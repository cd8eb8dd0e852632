#pragma once

// Checkpoints as C2SP signed notes, with Ed25519. docs/log-format.md gives their text.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/log/head.h"

namespace baize {

/// A name and a public key: all that an auditor needs.
class VerifierKey {
 public:
  using Bytes = std::array<unsigned char, 32>;

  VerifierKey(std::string name, const Bytes& key) : name_(std::move(name)), key_(key) {}
  static std::optional<VerifierKey> parse(std::string_view text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Bytes& bytes() const { return key_; }
  /// The four bytes by which a signature says whose it is.
  [[nodiscard]] std::string id() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool verifies(std::string_view message, std::string_view signature) const;

 private:
  std::string name_;
  Bytes key_;
};

/// One as it was read. Nothing in it is to be believed before is_signed_by().
class Checkpoint {
 public:
  /// Line ends that mail or an editor has changed are put back first.
  static std::optional<Checkpoint> parse(std::string_view note);

  [[nodiscard]] const Head& head() const { return head_; }
  /// Other signatures, such as a witness's, are passed over.
  [[nodiscard]] bool is_signed_by(const VerifierKey& key) const;

 private:
  Head head_;
  std::string body_;
  std::string signatures_;
};

/// The books' own key. Safe from any thread.
class Signer {
 public:
  static void create(const std::string& path);
  /// Throws Damage when the file is missing or unsound.
  explicit Signer(const std::string& path);
  explicit Signer(const VerifierKey::Bytes& seed) { grow_from(seed); }

  [[nodiscard]] VerifierKey verifier() const;
  [[nodiscard]] std::string sign(std::string_view message) const;
  [[nodiscard]] std::string note_for(const Head& head) const;
  /// The secret that the two keys' holders share, by X25519. Nothing for a key that is unfit.
  [[nodiscard]] std::optional<VerifierKey::Bytes> agree_with(const VerifierKey& other) const;

 private:
  Signer() = default;
  void grow_from(const VerifierKey::Bytes& seed);
  [[nodiscard]] std::string file_text() const;

  VerifierKey::Bytes seed_{};
  VerifierKey::Bytes public_{};
  std::array<unsigned char, 64> secret_{};
};

/// With `\n` alone, one at the end, and no byte-order mark.
std::string with_plain_line_ends(std::string_view text);

}  // namespace baize
