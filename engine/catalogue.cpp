#include "engine/catalogue.h"

#include <fmt/core.h>

#include "projections/core/journal.h"

namespace baize {
namespace {

template <class Item>
Item& slot(std::vector<Item>& items, std::size_t number) {
  if (items.size() <= number) items.resize(number + 1);
  return items[number];
}

std::string layout_of(const Type& type) {
  std::string layout = fmt::format("{}#{}{}(", type.name, type.row, type.churns ? "!" : "");
  for (const Field& field : type.fields) {
    layout += fmt::format("{}:{}{}{}{},", field.name, static_cast<int>(field.kind),
                          field.maybe ? "?" : "", field.many ? "*" : "",
                          field.record ? layout_of(*field.record) : "");
  }
  return layout + ")";
}

}  // namespace

Catalogue::Catalogue(std::vector<Area> areas) : areas_(std::move(areas)) {
  for (const Area& area : areas_) {
    for (const EventType& event : area.events) {
      ensure(!std::exchange(slot(events_, event.type->event), event).type,
             "an event number is taken");
    }
    for (const EventType& event : area.overheard) {
      ensure(!std::exchange(slot(overheard_, event.type->event), event).type,
             "an event is overheard twice");
    }
    row_format_ += fmt::format("v{}", area.version);
    for (const Type* row : area.rows) {
      ensure(row->row < 0x4000, "a row number is among those that the store keeps for itself");
      ensure(!std::exchange(slot(rows_, row->row), row), "a row number is taken");
      row_format_ += layout_of(*row);
    }
  }
  overheard_.resize(events_.size());
}

const Type* Catalogue::event(std::uint16_t number) const {
  return number < events_.size() ? events_[number].type : nullptr;
}

const Type* Catalogue::event(std::string_view full_name) const {
  for (const EventType& event : events_) {
    if (event.type && event.type->full_name() == full_name) return event.type;
  }
  return nullptr;
}

const Type* Catalogue::row(std::uint16_t number) const {
  return number < rows_.size() ? rows_[number] : nullptr;
}

std::vector<const Type*> Catalogue::rows() const {
  auto types = rows_;
  std::erase(types, nullptr);
  return types;
}

const DeadlineRule& Catalogue::deadline_rule(std::uint16_t number) const {
  for (const Area& area : areas_) {
    for (const DeadlineRule& rule : area.deadlines) {
      if (rule.number == number) return rule;
    }
  }
  throw std::logic_error("a deadline has no rule");
}

const Reversal* Catalogue::reversal(const Type& event) const {
  for (const Area& area : areas_) {
    for (const Reversal& reversal : area.reversals) {
      if (reversal.event == &event) return &reversal;
    }
  }
  return nullptr;
}

void Catalogue::apply(Rows& rows, const Envelope& envelope, Ref event) const {
  ensure(this->event(envelope.kind) == event.type, "an event is not in the catalogue");
  const Stamp stamp{envelope.position, envelope.at,      envelope.day,
                    envelope.venue_id, envelope.command, envelope.actor_id};
  events_[envelope.kind].reduce(rows, stamp, event.object);
  if (const auto also = overheard_[envelope.kind].reduce) also(rows, stamp, event.object);
  post(rows, envelope.postings);
}

std::optional<std::string> Catalogue::label(const RowSource& rows, const Secrets& secrets,
                                            std::string_view kind, AnyId id) const {
  for (const Area& area : areas_) {
    for (const Labeller& labeller : area.labellers) {
      if (kind != labeller.kind && kind != "Any") continue;
      if (auto label = labeller.label(rows, secrets, id)) return label;
    }
  }
  return std::nullopt;
}

}  // namespace baize
