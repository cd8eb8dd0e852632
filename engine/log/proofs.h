#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/log/merkle.h"

/// The two proofs of RFC 6962. Making or checking one takes O(log size) hashes.
namespace baize::merkle {

/// Hashes from the bottom of the tree to the top.
using Proof = std::vector<Hash>;

/// Shows that leaf `index`, from 0, is in the tree of `size` leaves.
/// Throws std::out_of_range unless index < size.
Proof inclusion_proof(std::uint64_t index, std::uint64_t size, const Subtrees& subtrees);

/// Shows that the tree of `size` leaves begins with the tree of `old_size`.
/// Throws std::out_of_range unless 0 < old_size <= size: an empty tree commits to nothing.
Proof consistency_proof(std::uint64_t old_size, std::uint64_t size, const Subtrees& subtrees);

/// Any arguments may come from a stranger. A root vouches for its size only when the two are
/// signed together, as in a checkpoint.
bool verify_inclusion(std::uint64_t index, std::uint64_t size, const Hash& leaf, const Hash& root,
                      std::span<const Hash> proof);
bool verify_consistency(std::uint64_t old_size, std::uint64_t size, const Hash& old_root,
                        const Hash& root, std::span<const Hash> proof);

}  // namespace baize::merkle
