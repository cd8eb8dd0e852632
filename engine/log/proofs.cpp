#include "engine/log/proofs.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace baize::merkle {
namespace {

/// The leaves [begin, end) under one node of the tree.
struct Range {
  std::uint64_t begin;
  std::uint64_t end;

  [[nodiscard]] std::uint64_t size() const { return end - begin; }
  /// Where its children meet. The left one is the largest complete subtree that leaves a right.
  [[nodiscard]] std::uint64_t split() const { return begin + std::bit_floor(size() - 1); }
};

Hash hash_of(Range range, const Subtrees& subtrees) {
  if (std::has_single_bit(range.size())) {
    const int level = std::countr_zero(range.size());
    return subtrees(level, range.begin >> level);
  }
  return node_hash(hash_of({range.begin, range.split()}, subtrees),
                   hash_of({range.split(), range.end}, subtrees));
}

/// The way from a node up to the root. Prover and verifier both derive it from the sizes alone.
struct Path {
  Range start;
  std::vector<Range> siblings;

  [[nodiscard]] bool has_on_its_left(Range sibling) const { return sibling.begin < start.begin; }
};

/// Descends towards the leaf at `index` as far as the first node that satisfies `is_start`.
template <class Predicate>
Path path_towards(std::uint64_t index, std::uint64_t size, Predicate is_start) {
  Range node{0, size};
  std::vector<Range> siblings;
  while (!is_start(node)) {
    const Range left{node.begin, node.split()};
    const Range right{node.split(), node.end};
    siblings.push_back(index < left.end ? right : left);
    node = index < left.end ? left : right;
  }
  std::ranges::reverse(siblings);
  return {node, std::move(siblings)};
}

Path inclusion_path(std::uint64_t index, std::uint64_t size) {
  return path_towards(index, size, [](Range node) { return node.size() == 1; });
}

/// Starts at the largest node that ends where the old tree did, which both trees share.
Path consistency_path(std::uint64_t old_size, std::uint64_t size) {
  return path_towards(old_size - 1, size, [&](Range node) { return node.end == old_size; });
}

}  // namespace

Proof inclusion_proof(std::uint64_t index, std::uint64_t size, const Subtrees& subtrees) {
  if (index >= size) throw std::out_of_range("the leaf is not in the tree");

  Proof proof;
  for (const auto sibling : inclusion_path(index, size).siblings) {
    proof.push_back(hash_of(sibling, subtrees));
  }
  return proof;
}

Proof consistency_proof(std::uint64_t old_size, std::uint64_t size, const Subtrees& subtrees) {
  if (old_size == 0 || old_size > size) throw std::out_of_range("the old tree is empty or larger");

  const auto path = consistency_path(old_size, size);
  Proof proof;
  // A start at leaf 0 is the whole old tree, whose root the verifier has.
  if (path.start.begin != 0) proof.push_back(hash_of(path.start, subtrees));
  for (const auto sibling : path.siblings) proof.push_back(hash_of(sibling, subtrees));
  return proof;
}

bool verify_inclusion(std::uint64_t index, std::uint64_t size, const Hash& leaf, const Hash& root,
                      std::span<const Hash> proof) {
  if (index >= size) return false;
  const auto path = inclusion_path(index, size);
  if (proof.size() != path.siblings.size()) return false;

  Hash hash = leaf;
  auto next = proof.begin();
  for (const auto sibling : path.siblings) {
    const Hash& other = *next++;
    hash = path.has_on_its_left(sibling) ? node_hash(other, hash) : node_hash(hash, other);
  }
  return hash == root;
}

bool verify_consistency(std::uint64_t old_size, std::uint64_t size, const Hash& old_root,
                        const Hash& root, std::span<const Hash> proof) {
  if (old_size == 0 || old_size > size) return false;
  const auto path = consistency_path(old_size, size);
  const bool names_start = path.start.begin != 0;
  if (proof.size() != path.siblings.size() + (names_start ? 1 : 0)) return false;

  auto next = proof.begin();
  Hash old_hash = names_start ? *next++ : old_root;
  Hash hash = old_hash;
  for (const auto sibling : path.siblings) {
    const Hash& other = *next++;
    if (path.has_on_its_left(sibling)) {
      old_hash = node_hash(other, old_hash);
      hash = node_hash(other, hash);
    } else {
      hash = node_hash(hash, other);
    }
  }
  return old_hash == old_root && hash == root;
}

}  // namespace baize::merkle
