#include "engine/log/reader.h"

#include <fmt/core.h>

#include "engine/log/layout.h"
#include "engine/ways_out.h"
#include "events/flat.h"

namespace baize {
namespace {

Damage fault(Position position, std::string_view what) {
  return Damage(fmt::format("the event at position {} {}", position, what), position);
}

Damage unreadable(Position position, const Damage& cause) {
  return fault(position, fmt::format("cannot be read: {}", cause.what()));
}

rocksdb::ReadOptions passing_through() {
  rocksdb::ReadOptions options;
  options.fill_cache = false;
  return options;
}

}  // namespace

LogCursor::LogCursor(const Log& log)
    : log_(log), packs_(walk_over(*log.database_, passing_through())) {}

LogCursor::~LogCursor() = default;

LogCursor::Stored LogCursor::at(Position position) {
  if (position < first_ || position >= first_ + std::ssize(events_)) load_pack(position);
  return events_[position - first_];
}

merkle::Hash LogCursor::leaf_at(Position position) {
  const Stored event = at(position);
  const auto leaf = merkle::leaf_hash(event.bytes);
  if (layout::check_of(leaf) != event.check) throw fault(position, "has been changed");
  return leaf;
}

void LogCursor::load_pack(Position position) {
  const bool backwards = !events_.empty() && position == first_ - 1;
  if (!events_.empty() && position == first_ + std::ssize(events_)) {
    packs_->Next();
  } else if (backwards) {
    packs_->Prev();
  } else {
    packs_->Seek(layout::pack_key(position));
  }
  events_.clear();
  layout::skip_hashes(*packs_, backwards);
  if (const auto status = packs_->status(); status.IsCorruption()) {
    throw fault(position, fmt::format("cannot be read from {}: {}", log_.path_, status.ToString()));
  }
  if (!is_within(*packs_, layout::pack_prefix, log_.path_))
    throw fault(position, "is missing from " + log_.path_);

  for (std::string_view rest = packs_->value().ToStringView(); !rest.empty();) {
    const auto event = layout::take_framed(rest);
    if (!event) {
      events_.clear();
      throw fault(position, "is in a pack that is cut short");
    }
    events_.push_back({event->bytes, event->check});
  }
  const auto last = static_cast<Position>(last_number(packs_->key().ToStringView()));
  first_ = last - std::ssize(events_) + 1;
  if (position < first_ || position > last) {
    events_.clear();
    throw fault(position, "is missing from " + log_.path_);
  }
}

const Envelope& EventReader::envelope_at(Position position) {
  const std::string_view bytes = cursor_.at(position).bytes;
  try {
    decode(bytes, Envelope::schema, &envelope_);
  } catch (const Damage& damage) {
    throw unreadable(position, damage);
  }
  if (envelope_.position != position) {
    throw fault(position, fmt::format("says that it is at {}", envelope_.position));
  }
  return envelope_;
}

Position EventReader::end_of_commit(Position position) {
  while (!envelope_at(position).ends_commit) ++position;
  return position;
}

Event EventReader::at(Position position) {
  const std::uint16_t kind = envelope_at(position).kind;
  const Type* type = catalogue_.event(kind);
  if (!type) {
    throw TooNew(
        fault(position, fmt::format("is of kind {}, which only a newer Baize could know", kind)));
  }
  if (bodies_.size() <= kind) bodies_.resize(kind + 1);
  Value& body = bodies_[kind];
  if (!body) body = Value(*type);
  try {
    decode(envelope_.body, *type, body.get());
  } catch (const Damage& damage) {
    throw unreadable(position, damage);
  }
  return {envelope_, body.ref()};
}

}  // namespace baize
