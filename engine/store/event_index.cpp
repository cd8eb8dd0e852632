#include "engine/store/event_index.h"

#include <cstring>

namespace baize {
namespace {

void append_varint(std::string& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
  out += static_cast<char>(number);
}

std::string_view take(std::string_view& packed, std::size_t size) {
  if (packed.size() < size) throw Damage("an index list is cut short");
  return std::exchange(packed, packed.substr(size));
}

std::uint64_t take_varint(std::string_view& packed) {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(take(packed, 1).front());
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) break;
  }
  return number;
}

}  // namespace

std::vector<IndexEntry> unpack(Facet facet, std::string_view packed) {
  std::vector<IndexEntry> entries;
  for (IndexEntry entry; !packed.empty(); entries.push_back(entry)) {
    entry.position += static_cast<Position>(take_varint(packed));
    if (facet == Facet::request) {
      std::memcpy(&entry.tag, take(packed, sizeof entry.tag).data(), sizeof entry.tag);
    }
  }
  return entries;
}

void EventIndex::add(const Event& event) {
  const Envelope& envelope = event.envelope;
  const Position position = envelope.position;
  file({Facet::kind, envelope.kind}, position);
  file({Facet::actor, envelope.actor_id.bits}, position);
  file(Term::of(Facet::day, envelope.day), position);
  file(Term::of(Facet::utc_date, utc_day(envelope.at)), position);
  visit_values(event.body, Kind::id, [&](const Field& field, const void* value) {
    const AnyId id{static_cast<std::uint64_t>(field.load(value))};
    // An id leads to the event that introduced it without any index.
    if (!id.is_nobody() && position_of(id) != position) file({Facet::about, id.bits}, position);
  });
  for (const Posting& leg : envelope.postings) {
    file(Term::of(Account{leg.ledger, leg.holder}), position);
    file(Term::of(Account{leg.ledger}), position);
  }
  if (const auto& key = envelope.request_key) {
    const std::uint32_t tag = tag_of(*key);
    file({Facet::request, bucket_of(*key)}, position)
        .packed.append(reinterpret_cast<const char*>(&tag), sizeof tag);
  }
}

void EventIndex::find_request(Digest key, std::vector<Position>& candidates) const {
  const auto bucket = lists_.find({Facet::request, bucket_of(key)});
  if (bucket == lists_.end()) return;
  // Tags are stored as they are, so a new key is nearly always ruled out without unpacking.
  const std::uint32_t tag = tag_of(key);
  const std::string& packed = bucket->second.packed;
  if (packed.find(reinterpret_cast<const char*>(&tag), 0, sizeof tag) == std::string::npos) return;
  for (const IndexEntry& entry : unpack(Facet::request, packed)) {
    if (entry.tag == tag) candidates.push_back(entry.position);
  }
}

EventIndex::List& EventIndex::file(Term term, Position position) {
  List& list = lists_[term];
  if (list.last != position) append_varint(list.packed, position - list.last);
  list.last = position;
  return list;
}

}  // namespace baize
