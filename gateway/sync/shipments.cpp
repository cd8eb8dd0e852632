#include "gateway/sync/shipments.h"

#include <cstring>

#include "engine/log/reader.h"

namespace baize::sync {

void append(std::string& events, const Item& item) {
  const auto size = static_cast<std::uint32_t>(item.bytes.size());
  events.append(reinterpret_cast<const char*>(&size), sizeof size);
  events.append(size == 0 ? merkle::bytes_of(item.leaf) : item.bytes);
}

std::optional<std::vector<Item>> items_of(std::string_view events) {
  std::vector<Item> items;
  while (!events.empty()) {
    std::uint32_t size = 0;
    if (events.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, events.data(), sizeof size);
    events.remove_prefix(sizeof size);
    const std::size_t taken = size == 0 ? sizeof(merkle::Hash) : size;
    if (events.size() < taken) return std::nullopt;
    const std::string_view bytes = events.substr(0, taken);
    items.push_back(size == 0 ? Item{{}, *merkle::hash_from(bytes)}
                              : Item{bytes, merkle::leaf_hash(bytes)});
    events.remove_prefix(taken);
  }
  return items;
}

Shipment Packer::next(std::size_t room) {
  const Position last = log_.last();
  EventReader reader(log_, catalogue_);
  Shipment shipment{.first = position() + 1};
  std::vector<merkle::Hash> leaves;
  // How many events, and bytes, make whole commits.
  std::pair<std::size_t, std::size_t> whole;
  for (Position at = shipment.first; at <= last; ++at) {
    const Envelope& envelope = reader.envelope_at(at);
    const Type* type = catalogue_.event(envelope.kind);
    const bool stays = type && type->local && envelope.postings.empty();
    const Item item{stays ? "" : reader.cursor().at(at).bytes, reader.cursor().leaf_at(at)};
    if (!leaves.empty() && shipment.events.size() + item.bytes.size() > room) break;
    append(shipment.events, item);
    leaves.push_back(item.leaf);
    if (envelope.ends_commit) whole = {leaves.size(), shipment.events.size()};
  }
  if (whole.first > 0) {
    leaves.resize(whole.first);
    shipment.events.resize(whole.second);
  }

  for (const merkle::Hash& leaf : leaves) tree_.append(leaf);
  log_.secure(position());
  shipment.checkpoint = signer_.note_for({position(), tree_.root()});
  return shipment;
}

}  // namespace baize::sync
