#include "replay/story.h"

#include <algorithm>

#include "events/json_writer.h"
#include "events/text.h"
#include "projections/organisation/organisation.h"
#include "replay/marks.h"

namespace baize {
namespace {

AnyId id_in(const Field& field, const void* value) {
  return {static_cast<std::uint64_t>(field.load(value))};
}

/// A list is told as its length.
std::string field_in_words(const Field& field, const void* owner, const Glossary& glossary) {
  const void* value = field.in(owner);
  if (!value) return "none";
  return field.many ? std::to_string(field.many->size(value)) : in_words(field, value, glossary);
}

/// For an event whose schema gives no sentence.
std::string plain_listing(Ref event, const Glossary& glossary) {
  std::string text = spaced(snake_case(event.type->name));
  const char* separator = ": ";
  for (const Field& field : event.type->fields) {
    text += std::exchange(separator, ", ") + spaced(field.name) + " " +
            field_in_words(field, event.object, glossary);
  }
  return text;
}

}  // namespace

Glossary glossary_of(const Catalogue& catalogue, const RowSource& rows, const Secrets& secrets) {
  const auto label = [&](std::string_view kind, AnyId id) {
    return id.is_nobody() ? std::nullopt : catalogue.label(rows, secrets, kind, id);
  };
  return {catalogue, secrets, organisation::currency_of(rows), label, &rows};
}

std::string in_words(const Field& field, const void* value, const Glossary& glossary) {
  switch (field.kind) {
    case Kind::flag:
      return field.load(value) != 0 ? "yes" : "no";
    case Kind::integer:
      return std::to_string(field.load(value));
    case Kind::money:
      return to_text(Money{field.load(value)}, glossary.currency);
    case Kind::rate:
      return to_text(Rate{field.load(value)});
    case Kind::instant:
      return to_text(Instant{field.load(value)});
    case Kind::day:
      return to_text(*static_cast<const Day*>(value));
    case Kind::id: {
      const AnyId id = id_in(field, value);
      if (id.is_nobody()) return field.zero.empty() ? "nobody" : "the " + std::string(field.zero);
      return glossary.label(field.ref, id).value_or(to_text(id));
    }
    case Kind::choice:
      return spaced(field.choices->find(field.load(value))->name);
    case Kind::digest:
      return to_hex({static_cast<const char*>(value), sizeof(Digest)});
    case Kind::bytes:
      return to_hex(*static_cast<const std::string*>(value));
    case Kind::sealed:
      return glossary.secrets.name(*static_cast<const Sealed*>(value));
    case Kind::record:
      return to_json({*field.record, value}, &glossary.secrets);
    case Kind::text:
    case Kind::json:
      break;
  }
  return *static_cast<const std::string*>(value);
}

std::string sentence_of(Ref event, const Glossary& glossary) {
  std::string_view says = event.type->says;
  if (says.empty()) return plain_listing(event, glossary);
  std::string text;
  for (auto open = says.find('{'); open != std::string_view::npos; open = says.find('{')) {
    const auto close = says.find('}');
    const Field& field = *event.type->field(says.substr(open + 1, close - open - 1));
    const std::string words = field_in_words(field, event.object, glossary);
    text += says.substr(0, open);
    text += text.empty() && words.starts_with("the ") && !field.zero.empty() ? "T" + words.substr(1)
                                                                             : words;
    says.remove_prefix(close + 1);
  }
  return text += says;
}

std::string label_of(Account account, const Glossary& glossary) {
  return glossary.label(holder_kind(account.ledger), account.holder).value_or("");
}

audit::Event tell(const Event& event, const Glossary& glossary) {
  const Envelope& envelope = event.envelope;
  audit::Event told{.position = envelope.position,
                    .kind = event.body.type->full_name(),
                    .text = sentence_of(event.body, glossary),
                    .at = envelope.at,
                    .day = envelope.day,
                    .recorded_at = envelope.recorded_at,
                    .booking_day = envelope.booking_day,
                    .venue_id = envelope.venue_id,
                    .actor = glossary.label("Actor", id_cast(envelope.actor_id)),
                    .command = envelope.command,
                    .ends_commit = envelope.ends_commit,
                    .data = to_json(event.body, &glossary.secrets)};
  const Reversal* reversal = glossary.catalogue.reversal(*event.body.type);
  told.undoable =
      reversal && reversal->run && glossary.rows && !glossary.rows->find<Undone>(envelope.command);
  if (!envelope.actor_id.is_nobody()) told.actor_id = envelope.actor_id;
  if (const auto marked = mark_of(event.body)) told.mark = marked->mark;
  for (const Posting& leg : envelope.postings) {
    const Account account{leg.ledger, leg.holder};
    told.postings.push_back({name_of(account), label_of(account, glossary),
                             currency_of(leg.unit, glossary.currency), leg.amount});
  }
  visit_values(event.body, Kind::id, [&](const Field& field, const void* value) {
    const AnyId id = id_in(field, value);
    if (std::ranges::count(told.labels, id, &audit::Label::id) > 0) return;
    if (auto label = glossary.label(field.ref, id)) told.labels.push_back({id, std::move(*label)});
  });
  return told;
}

}  // namespace baize
