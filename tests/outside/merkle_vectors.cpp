// Checks the Merkle code against the vectors of github.com/transparency-dev/merkle.
// Usage: merkle_vectors FOLDER, where the folder holds rfc6962-{roots,inclusion,consistency}.json.

#include <fmt/format.h>
#include <openssl/evp.h>
#include <simdjson.h>

#include <algorithm>
#include <string>

#include "engine/log/proofs.h"
#include "tests/outside/vectors.h"

namespace baize::merkle {
namespace {

using Json = simdjson::dom::element;
using testing::Tally;

std::string from_hex(std::string_view hex) {
  std::string bytes;
  for (std::size_t at = 0; at < hex.size(); at += 2) {
    bytes += static_cast<char>(std::stoi(std::string(hex.substr(at, 2)), nullptr, 16));
  }
  return bytes;
}

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3, '\0');
  EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                  reinterpret_cast<const unsigned char*>(text.data()),
                  static_cast<int>(text.size()));
  bytes.resize(bytes.size() - static_cast<std::size_t>(std::ranges::count(text, '=')));
  return bytes;
}

/// Some vectors have "hashes" of other lengths, which a Hash cannot hold. Each stands for its own
/// digest, so that equal ones stay equal and the verifier is still asked.
Hash hash_in(Json base64) {
  const auto bytes = from_base64(std::string_view(base64));
  Hash hash{};
  if (bytes.size() != hash.size()) return leaf_hash(bytes);
  std::ranges::copy(bytes, hash.begin());
  return hash;
}

Proof proof_in(Json hashes) {
  Proof proof;
  if (hashes.is_null()) return proof;
  for (const Json hash : hashes.get_array()) proof.push_back(hash_in(hash));
  return proof;
}

void check_roots(Json vectors, Tally& tally) {
  Frontier frontier;
  const auto check_root = [&] {
    const std::string_view root = vectors["root_hex_by_tree_size"].at(frontier.size());
    tally.check(bytes_of(frontier.root()) == from_hex(root),
                fmt::format("the root of {} leaves", frontier.size()));
  };
  check_root();
  for (const std::string_view leaf : vectors["leaves_hex"].get_array()) {
    frontier.append(leaf_hash(from_hex(leaf)));
    check_root();
  }
}

void check_inclusion(Json vectors, Tally& tally) {
  for (const Json vector : vectors.get_array()) {
    // A leaf hash of another length is refused where it is read: Hash has no room for the fault.
    const bool is_hash = from_base64(vector["leafHash"]).size() == sizeof(Hash);
    const bool verified =
        is_hash &&
        verify_inclusion(vector["leafIdx"], vector["treeSize"], hash_in(vector["leafHash"]),
                         hash_in(vector["root"]), proof_in(vector["proof"]));
    tally.check(verified != bool(vector["wantErr"]), vector["file"]);
  }
}

void check_consistency(Json vectors, Tally& tally) {
  for (const Json vector : vectors.get_array()) {
    const bool verified =
        verify_consistency(vector["size1"], vector["size2"], hash_in(vector["root1"]),
                           hash_in(vector["root2"]), proof_in(vector["proof"]));
    tally.check(verified != bool(vector["wantErr"]), vector["file"]);
  }
}

Tally check_folder(const std::string& folder) {
  simdjson::dom::parser parser;
  Tally tally;
  check_roots(parser.load(folder + "/rfc6962-roots.json"), tally);
  check_inclusion(parser.load(folder + "/rfc6962-inclusion.json"), tally);
  check_consistency(parser.load(folder + "/rfc6962-consistency.json"), tally);
  return tally;
}

}  // namespace
}  // namespace baize::merkle

int main(int count, char** words) {
  return baize::testing::check_vectors(count, words, baize::merkle::check_folder);
}
