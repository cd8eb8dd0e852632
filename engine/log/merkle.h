#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

/// The Merkle tree of RFC 6962, over SHA-256.
namespace baize::merkle {

using Hash = std::array<unsigned char, 32>;

Hash sha256(std::initializer_list<std::string_view> parts);
Hash leaf_hash(std::string_view bytes);
Hash node_hash(const Hash& left, const Hash& right);

/// A view into `hash`, which must outlive it.
std::string_view bytes_of(const Hash& hash);
/// Nothing for the wrong number of bytes.
std::optional<Hash> hash_from(std::string_view bytes);

/// The complete subtree over leaves [index << level, (index + 1) << level).
struct Node {
  int level;
  std::uint64_t index;
  Hash hash;
};

/// Reads a complete subtree's hash. Level 0 is the leaves.
using Subtrees = std::function<Hash(int level, std::uint64_t index)>;

/// The right edge of a tree: all it takes to append a leaf and to know the root.
class Frontier {
 public:
  Frontier() = default;
  /// Resumes a tree of `size` leaves, reading one subtree for each bit set in `size`.
  Frontier(std::uint64_t size, const Subtrees& subtrees);

  /// From what peaks() gave at that size.
  Frontier(std::uint64_t size, std::vector<Hash> peaks) : size_(size), peaks_(std::move(peaks)) {}

  void append(const Hash& leaf);
  /// Also adds to `completed`, lowest first, each subtree at `from_level` or higher that this
  /// leaf completes.
  void append(const Hash& leaf, int from_level, std::vector<Node>& completed);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] Hash root() const;
  [[nodiscard]] const std::vector<Hash>& peaks() const { return peaks_; }

 private:
  std::uint64_t size_ = 0;
  /// One complete subtree for each bit set in the size, largest first.
  std::vector<Hash> peaks_;
};

}  // namespace baize::merkle
