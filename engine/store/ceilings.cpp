#include "engine/store/ceilings.h"

#include <algorithm>

#include "engine/database.h"

namespace baize {
namespace {

/// Calls `visit(at, width)` for each number in a key after its table's, while that returns true.
template <class Visit>
void each_part(const Type& type, Visit visit) {
  std::size_t at = sizeof type.row;
  for (const auto index : type.key) {
    const Field& field = type.fields[index];
    const bool is_digest = field.kind == Kind::digest;
    const std::size_t width = is_digest ? sizeof(Digest) / 2 : field.width;
    for (int halves = is_digest ? 2 : 1; halves > 0; --halves, at += width) {
      if (!visit(at, width)) return;
    }
  }
}

std::uint64_t take_number(std::string_view& bytes) {
  const std::uint64_t number = last_number(bytes.substr(0, sizeof number));
  bytes.remove_prefix(sizeof number);
  return number;
}

}  // namespace

// Each table is stored as its number and a count in one word, and then that many ceilings.

Ceilings::Ceilings(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::uint64_t heading = take_number(bytes);
    by_table_.resize(static_cast<std::uint16_t>(heading >> 8) + 1U);
    for (auto left = heading & 0xff; left > 0; --left)
      by_table_.back().push_back(take_number(bytes));
  }
}

std::string Ceilings::bytes() const {
  std::string bytes;
  for (std::size_t table = 0; table < by_table_.size(); ++table) {
    if (by_table_[table].empty()) continue;
    append_number(bytes, table << 8 | by_table_[table].size());
    for (const std::uint64_t ceiling : by_table_[table]) append_number(bytes, ceiling);
  }
  return bytes;
}

void Ceilings::raise_for(const Type& type, const RowKey& key) {
  if (by_table_.size() <= type.row) by_table_.resize(type.row + 1U);
  auto& ceilings = by_table_[type.row];
  std::size_t index = 0;
  each_part(type, [&](std::size_t at, std::size_t width) {
    if (index == ceilings.size()) ceilings.push_back(0);
    ceilings[index] = std::max(ceilings[index], key.part(at, width));
    ++index;
    return true;
  });
}

bool Ceilings::may_reach(const Type& type, const KeyRange& range) const {
  std::span<const std::uint64_t> ceilings;
  if (type.row < by_table_.size()) ceilings = by_table_[type.row];
  bool reached = true;
  std::size_t index = 0;
  each_part(type, [&](std::size_t at, std::size_t width) {
    const std::uint64_t part = range.first.part(at, width);
    if (part != range.last.part(at, width)) return false;
    reached = index < ceilings.size() && part <= ceilings[index++];
    return reached;
  });
  return reached;
}

}  // namespace baize
