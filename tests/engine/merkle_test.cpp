#include "engine/log/merkle.h"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <map>
#include <span>
#include <stdexcept>
#include <string>

#include "engine/log/proofs.h"

namespace baize::merkle {
namespace {

using namespace std::string_view_literals;

std::string hex(const Hash& hash) { return fmt::format("{:02x}", fmt::join(hash, "")); }

Hash damaged(Hash hash) {
  hash.back() ^= 1U;
  return hash;
}

/// The definition in section 2.1 of RFC 6962, word for word.
Hash root_by_definition(std::span<const Hash> leaves) {
  if (leaves.size() == 1) return leaves.front();
  std::size_t split = 1;
  while (split * 2 < leaves.size()) split *= 2;
  return node_hash(root_by_definition(leaves.first(split)),
                   root_by_definition(leaves.subspan(split)));
}

/// A tree that keeps every node and every past root.
struct Tree {
  explicit Tree(std::uint64_t size) {
    Frontier frontier;
    std::vector<Node> completed;
    roots.push_back(frontier.root());
    while (frontier.size() < size) {
      leaves.push_back(leaf_hash(std::to_string(frontier.size())));
      frontier.append(leaves.back(), 0, completed);
      roots.push_back(frontier.root());
    }
    for (const auto& node : completed) nodes[{node.level, node.index}] = node.hash;
  }

  [[nodiscard]] Subtrees subtrees() const {
    return [this](int level, std::uint64_t index) { return nodes.at({level, index}); };
  }

  std::vector<Hash> leaves;
  std::vector<Hash> roots;
  std::map<std::pair<int, std::uint64_t>, Hash> nodes;
};

/// The proof with each hash damaged in turn, with one hash more, and with one fewer.
std::vector<Proof> forgeries_of(const Proof& proof) {
  std::vector<Proof> forgeries;
  for (std::size_t i = 0; i < proof.size(); ++i) {
    forgeries.emplace_back(proof)[i] = damaged(proof[i]);
  }
  forgeries.emplace_back(proof).emplace_back();
  if (!proof.empty()) forgeries.emplace_back(proof).pop_back();
  return forgeries;
}

// The figures are from the test data of github.com/transparency-dev/merkle (Apache-2.0).
TEST_CASE("the roots of the first nine trees are the published ones") {
  const std::pair<std::string_view, std::string_view> leaves_and_roots[] = {
      {""sv, "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d"},
      {"\x00"sv, "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125"},
      {"\x10"sv, "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77"},
      {" !"sv, "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7"},
      {"01"sv, "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4"},
      {"@ABC"sv, "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef"},
      {"PQRSTUVW"sv, "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c"},
      {"`abcdefghijklmno"sv, "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328"},
  };
  Frontier frontier;
  CHECK(hex(frontier.root()) == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
  for (const auto& [leaf, root] : leaves_and_roots) {
    frontier.append(leaf_hash(leaf));
    CHECK(hex(frontier.root()) == root);
  }
  CHECK(frontier.size() == 8);
}

TEST_CASE("every root and subtree up to 70 leaves is what the definition gives") {
  const Tree tree(70);
  const std::span leaves(tree.leaves);
  for (std::size_t size = 1; size <= 70; ++size) {
    CHECK(tree.roots[size] == root_by_definition(leaves.first(size)));
  }
  CHECK(tree.nodes.size() == 70 + 35 + 17 + 8 + 4 + 2 + 1);
  for (const auto& [place, hash] : tree.nodes) {
    const auto [level, index] = place;
    CHECK(hash == root_by_definition(leaves.subspan(index << level, std::size_t{1} << level)));
  }
}

TEST_CASE("a frontier resumed at any size goes on to the same root") {
  const Tree tree(40);
  for (std::uint64_t size = 0; size <= 40; ++size) {
    Frontier frontier(size, tree.subtrees());
    CHECK(frontier.root() == tree.roots[size]);
    while (frontier.size() < 40) frontier.append(tree.leaves[frontier.size()]);
    CHECK(frontier.root() == tree.roots[40]);
  }
}

TEST_CASE("from level 2, eight leaves complete two subtrees of four and one of eight") {
  Frontier frontier;
  std::vector<Node> completed;
  for (const auto& leaf : Tree(8).leaves) frontier.append(leaf, 2, completed);

  std::vector<std::pair<int, std::uint64_t>> places;
  for (const auto& node : completed) places.emplace_back(node.level, node.index);
  REQUIRE(places == decltype(places){{2, 0}, {2, 1}, {3, 0}});
  CHECK(completed.back().hash == frontier.root());
}

// The example in section 2.1.3 of RFC 6962, with its letters.
TEST_CASE("the proofs in a tree of seven leaves are those the RFC draws") {
  const Tree tree(7);
  const auto node = tree.subtrees();
  const Hash b = node(0, 1);
  const Hash c = node(0, 2);
  const Hash d = node(0, 3);
  const Hash g = node(1, 0);
  const Hash h = node(1, 1);
  const Hash i = node(1, 2);
  const Hash j = node(0, 6);
  const Hash k = node(2, 0);
  const Hash l = node_hash(i, j);

  CHECK(inclusion_proof(0, 7, node) == Proof{b, h, l});
  CHECK(inclusion_proof(3, 7, node) == Proof{c, g, l});
  CHECK(inclusion_proof(6, 7, node) == Proof{i, k});
  CHECK(consistency_proof(3, 7, node) == Proof{c, d, g, l});
  CHECK(consistency_proof(4, 7, node) == Proof{l});
  CHECK(consistency_proof(6, 7, node) == Proof{i, j, k});
}

TEST_CASE("every leaf of every tree up to 33 is proved, and no altered proof passes") {
  const Tree tree(33);
  for (std::uint64_t size = 1; size <= 33; ++size) {
    for (std::uint64_t index = 0; index < size; ++index) {
      CAPTURE(size);
      CAPTURE(index);
      const Hash& leaf = tree.leaves[index];
      const Hash& root = tree.roots[size];
      const auto proof = inclusion_proof(index, size, tree.subtrees());

      CHECK(verify_inclusion(index, size, leaf, root, proof));
      CHECK_FALSE(verify_inclusion(index + 1, size, leaf, root, proof));
      CHECK_FALSE(verify_inclusion(index, size, damaged(leaf), root, proof));
      CHECK_FALSE(verify_inclusion(index, size, leaf, damaged(root), proof));
      for (const auto& forgery : forgeries_of(proof)) {
        CHECK_FALSE(verify_inclusion(index, size, leaf, root, forgery));
      }
    }
  }
}

TEST_CASE("every tree up to 33 is proved to extend each earlier one, and no altered proof passes") {
  const Tree tree(33);
  for (std::uint64_t size = 1; size <= 33; ++size) {
    for (std::uint64_t old_size = 1; old_size <= size; ++old_size) {
      CAPTURE(size);
      CAPTURE(old_size);
      const Hash& old_root = tree.roots[old_size];
      const Hash& root = tree.roots[size];
      const auto proof = consistency_proof(old_size, size, tree.subtrees());

      CHECK(verify_consistency(old_size, size, old_root, root, proof));
      CHECK_FALSE(verify_consistency(old_size, size, damaged(old_root), root, proof));
      CHECK_FALSE(verify_consistency(old_size, size, old_root, damaged(root), proof));
      for (const auto& forgery : forgeries_of(proof)) {
        CHECK_FALSE(verify_consistency(old_size, size, old_root, root, forgery));
      }
    }
  }
}

TEST_CASE("proofs hold in a tree of 2^64 - 1 equal leaves") {
  std::vector<Hash> by_level{leaf_hash("same")};
  while (by_level.size() < 64) by_level.push_back(node_hash(by_level.back(), by_level.back()));
  const Subtrees subtrees = [&](int level, std::uint64_t) {
    return by_level.at(static_cast<std::size_t>(level));
  };
  const std::uint64_t size = ~std::uint64_t{0};
  const Hash root = Frontier(size, subtrees).root();

  CHECK(verify_inclusion(size - 1, size, by_level[0], root,
                         inclusion_proof(size - 1, size, subtrees)));
  CHECK(verify_consistency(1000, size, Frontier(1000, subtrees).root(), root,
                           consistency_proof(1000, size, subtrees)));
}

TEST_CASE("nothing is proved about a leaf past the end, an empty tree or a tree that shrank") {
  const Tree tree(4);
  CHECK_THROWS_AS(inclusion_proof(4, 4, tree.subtrees()), std::out_of_range);
  CHECK_THROWS_AS(consistency_proof(0, 4, tree.subtrees()), std::out_of_range);
  CHECK_THROWS_AS(consistency_proof(4, 3, tree.subtrees()), std::out_of_range);
  CHECK_FALSE(verify_inclusion(0, 0, tree.roots[0], tree.roots[0], {}));
  CHECK_FALSE(verify_consistency(0, 4, tree.roots[0], tree.roots[4], {}));
  CHECK_FALSE(verify_consistency(4, 3, tree.roots[4], tree.roots[4], {}));
}

}  // namespace
}  // namespace baize::merkle
