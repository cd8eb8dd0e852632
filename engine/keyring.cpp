#include "engine/keyring.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <cstring>

#include "engine/machine/random.h"
#include "events/errors.h"

namespace baize {
namespace {

using Key = std::array<unsigned char, 32>;

constexpr Key destroyed_key{};

/// 64 bytes, so that none lies across two sectors. Slot 0 holds the key for hashes.
struct Slot {
  std::uint64_t person = 0;
  Key key{};
  std::array<unsigned char, 24> checksum{};

  [[nodiscard]] std::array<unsigned char, 24> due_checksum() const {
    std::array<unsigned char, 24> sum{};
    crypto_generichash(sum.data(), sum.size(), reinterpret_cast<const unsigned char*>(this),
                       offsetof(Slot, checksum), nullptr, 0);
    return sum;
  }
};
static_assert(sizeof(Slot) == 64);

std::string slot_bytes(std::uint64_t person, const Key& key) {
  Slot slot{person, key};
  slot.checksum = slot.due_checksum();
  return {reinterpret_cast<const char*>(&slot), sizeof slot};
}

// Sealed text is the person's id, a nonce, and a secretbox.
constexpr std::size_t nonce_at = sizeof(std::uint64_t);
constexpr std::size_t box_at = nonce_at + crypto_secretbox_NONCEBYTES;
constexpr std::size_t overhead = box_at + crypto_secretbox_MACBYTES;

std::string must_exist(const std::string& path) {
  if (!exists(path)) throw Damage(path + " is missing, and no name can be read without it");
  return path;
}

}  // namespace

void Keyring::create(const std::string& path) {
  replace_file(path, slot_bytes(0, random_value<Key>()));
}

Keyring::Keyring(const std::string& path, Use use)
    : path_(must_exist(path)), file_(path, use == Use::writing ? O_RDWR : O_RDONLY) {
  start_sodium();
  if (use == Use::writing) {
    // The last writer may have left keys that are not on the disk, and events will now count on
    // them.
    file_.sync();
    file_.drop_cache();
  }
  const std::string contents = file_.read_all();
  // A slot torn by a crash was never used by an event. Any other unsound one shows when opened.
  for (std::size_t at = 0; at + sizeof(Slot) <= contents.size(); at += sizeof(Slot)) {
    Slot slot;
    std::memcpy(&slot, &contents[at], sizeof slot);
    if (slot.checksum == slot.due_checksum()) keys_[slot.person] = {slot.key, at};
  }
  end_ = (contents.size() + sizeof(Slot) - 1) / sizeof(Slot) * sizeof(Slot);
  const auto first = keys_.extract(0);
  if (!first) throw Damage(path + " is damaged in its first slot");
  digest_key_ = first.mapped().key;
}

std::optional<std::string> Keyring::open(const Sealed& sealed) const {
  if (sealed.bytes.size() < overhead) throw Damage("sealed text is cut short");
  const AnyId person = person_of(sealed);

  const std::scoped_lock lock(mutex_);
  const auto entry = keys_.find(person.bits);
  if (entry == keys_.end())
    throw Damage(fmt::format("{} has no key for {}", path_, to_text(person)));
  if (entry->second.key == destroyed_key) return std::nullopt;
  std::string text(sealed.bytes.size() - overhead, '\0');
  const auto* in = as_bytes(sealed.bytes);
  if (crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(text.data()), in + box_at,
                                 sealed.bytes.size() - box_at, in + nonce_at,
                                 entry->second.key.data()) != 0) {
    throw Damage(fmt::format("the key for {} in {} does not fit", to_text(person), path_));
  }
  return text;
}

Digest Keyring::digest(std::string_view purpose, std::string_view text) const {
  const std::uint64_t length = purpose.size();
  fmt::memory_buffer message;
  message.append(std::string_view(reinterpret_cast<const char*>(&length), sizeof length));
  message.append(purpose);
  message.append(text);
  Digest digest;
  static_assert(sizeof digest == crypto_shorthash_siphashx24_BYTES);
  crypto_shorthash_siphashx24(reinterpret_cast<unsigned char*>(&digest),
                              as_bytes({message.data(), message.size()}), message.size(),
                              digest_key_.data());
  return digest;
}

Sealed Keyring::seal(AnyId person, std::string_view text) {
  ensure(!person.is_nobody(), "text cannot be sealed for nobody");
  const std::scoped_lock lock(mutex_);
  const auto [entry, added] = keys_.try_emplace(person.bits);
  if (added) {
    entry->second.key = random_value<Key>();
    uncommitted_.push_back(person.bits);
  }
  if (!entry->second.offset) in_transaction_.push_back(person.bits);
  const Key key = entry->second.key == destroyed_key ? random_value<Key>() : entry->second.key;

  Sealed sealed{std::string(overhead + text.size(), '\0')};
  auto* out = reinterpret_cast<unsigned char*>(sealed.bytes.data());
  std::memcpy(out, &person.bits, nonce_at);
  fill_random(out + nonce_at, crypto_secretbox_NONCEBYTES);
  crypto_secretbox_easy(out + box_at, as_bytes(text), text.size(), out + nonce_at, key.data());
  return sealed;
}

void Keyring::end_transaction(bool committed) {
  const std::scoped_lock lock(mutex_);
  for (const auto person : std::exchange(in_transaction_, {})) {
    Entry& entry = keys_.at(person);
    if (committed && !entry.offset) give_slot(person, entry);
  }
}

void Keyring::forget_uncommitted() {
  const std::scoped_lock lock(mutex_);
  for (const auto person : std::exchange(uncommitted_, {})) {
    if (!keys_.at(person).offset) keys_.erase(person);
  }
}

void Keyring::sync() {
  const std::scoped_lock one_write(writing_);
  std::unique_lock lock(mutex_);
  const std::string slots = unwritten_;
  const std::uint64_t offset = end_ - slots.size();
  lock.unlock();
  if (slots.empty()) return;
  file_.write_at(offset, slots);
  file_.sync();
  // Only now: were an erasure's sync to fail, the committer must not find nothing left to write.
  lock.lock();
  unwritten_.erase(0, slots.size());
}

void Keyring::destroy(AnyId person) {
  std::unique_lock lock(mutex_);
  const auto [place, is_new] = keys_.try_emplace(person.bits);
  Entry& entry = place->second;
  if (!is_new && entry.key == destroyed_key) return;
  entry.key = destroyed_key;
  if (!entry.offset) give_slot(person.bits, entry);
  const std::uint64_t offset = *entry.offset;
  lock.unlock();

  sync();
  // A failed write is reported to one sync alone, which must be the writer's own.
  const std::scoped_lock one_write(writing_);
  file_.write_at(offset, slot_bytes(person.bits, destroyed_key));
  file_.sync();
}

std::vector<AnyId> Keyring::destroyed() const {
  const std::scoped_lock lock(mutex_);
  std::vector<AnyId> people;
  for (const auto& [person, entry] : keys_) {
    if (entry.key == destroyed_key) people.push_back({person});
  }
  std::ranges::sort(people);
  return people;
}

bool Keyring::has_slot(AnyId person) const {
  const std::scoped_lock lock(mutex_);
  return keys_.contains(person.bits);
}

void Keyring::give_slot(std::uint64_t person, Entry& entry) {
  entry.offset = std::exchange(end_, end_ + sizeof(Slot));
  unwritten_ += slot_bytes(person, entry.key);
}

}  // namespace baize
