#include "engine/log/merkle.h"

// OpenSSL 3.0's EVP interface allocates for every digest, even with a reused context. The older
// calls run the same hardware code on the stack.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <initializer_list>
#include <limits>
#include <numeric>

namespace baize::merkle {
namespace {

constexpr int level_count = std::numeric_limits<std::uint64_t>::digits;

// The prefixes keep a leaf from passing for a node.
constexpr std::string_view leaf_prefix{"\x00", 1};
constexpr std::string_view node_prefix{"\x01", 1};

}  // namespace

Hash sha256(std::initializer_list<std::string_view> parts) {
  SHA256_CTX context;
  SHA256_Init(&context);
  for (const auto part : parts) SHA256_Update(&context, part.data(), part.size());
  Hash hash;
  SHA256_Final(hash.data(), &context);
  return hash;
}

Hash leaf_hash(std::string_view bytes) { return sha256({leaf_prefix, bytes}); }

Hash node_hash(const Hash& left, const Hash& right) {
  return sha256({node_prefix, bytes_of(left), bytes_of(right)});
}

std::string_view bytes_of(const Hash& hash) {
  return {reinterpret_cast<const char*>(hash.data()), hash.size()};
}

std::optional<Hash> hash_from(std::string_view bytes) {
  Hash hash{};
  if (bytes.size() != hash.size()) return std::nullopt;
  bytes.copy(reinterpret_cast<char*>(hash.data()), hash.size());
  return hash;
}

Frontier::Frontier(std::uint64_t size, const Subtrees& subtrees) : size_(size) {
  for (int level = level_count - 1; level >= 0; --level) {
    const auto complete = size >> level;
    if (complete % 2 == 1) peaks_.push_back(subtrees(level, complete - 1));
  }
}

void Frontier::append(const Hash& leaf) {
  std::vector<Node> none;
  append(leaf, level_count, none);
}

void Frontier::append(const Hash& leaf, int from_level, std::vector<Node>& completed) {
  // Adding a leaf is adding one to the size: each carry joins two peaks.
  Node node{.level = 0, .index = size_, .hash = leaf};
  while (true) {
    if (node.level >= from_level) completed.push_back(node);
    if (node.index % 2 == 0) break;
    node = {node.level + 1, node.index / 2, node_hash(peaks_.back(), node.hash)};
    peaks_.pop_back();
  }
  peaks_.push_back(node.hash);
  ++size_;
}

Hash Frontier::root() const {
  if (peaks_.empty()) return sha256({});
  return std::accumulate(
      peaks_.rbegin() + 1, peaks_.rend(), peaks_.back(),
      [](const Hash& right, const Hash& left) { return node_hash(left, right); });
}

}  // namespace baize::merkle
