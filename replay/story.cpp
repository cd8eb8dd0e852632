#include "replay/story.h"

#include <algorithm>

#include "events/json_writer.h"
#include "events/postings.h"
#include "events/text.h"
#include "projections/organisation/organisation.h"

namespace baize {
namespace {

class Teller {
 public:
  Teller(const Catalogue& catalogue, const RowSource& rows, const Secrets& secrets)
      : catalogue_(catalogue),
        rows_(rows),
        secrets_(secrets),
        currency_(organisation::currency_of(rows)) {}

  [[nodiscard]] std::optional<std::string> label(std::string_view kind, AnyId id) const {
    return id.is_nobody() ? std::nullopt : catalogue_.label(rows_, secrets_, kind, id);
  }

  [[nodiscard]] std::string sentence(Ref event) const {
    std::string_view says = event.type->says;
    if (says.empty()) return plain_listing(event);
    std::string text;
    for (auto open = says.find('{'); open != std::string_view::npos; open = says.find('{')) {
      const auto close = says.find('}');
      const Field& field = *event.type->field(says.substr(open + 1, close - open - 1));
      const std::string words = in_words(field, event.object);
      text += says.substr(0, open);
      text += text.empty() && words.starts_with("the ") && !field.zero.empty()
                  ? "T" + words.substr(1)
                  : words;
      says.remove_prefix(close + 1);
    }
    return text += says;
  }

  [[nodiscard]] audit::Leg leg(const Posting& posting) const {
    return {.account = name_of(Account{posting.ledger, posting.holder}),
            .label = label(holder_kind(posting.ledger), posting.holder).value_or(""),
            .currency = currency_of(posting.unit, currency_),
            .amount = posting.amount};
  }

 private:
  /// For an event whose schema gives no sentence.
  [[nodiscard]] std::string plain_listing(Ref event) const {
    std::string text = spaced(snake_case(event.type->name));
    const char* separator = ": ";
    for (const Field& field : event.type->fields) {
      text +=
          std::exchange(separator, ", ") + spaced(field.name) + " " + in_words(field, event.object);
    }
    return text;
  }

  /// A list is told as its length.
  [[nodiscard]] std::string in_words(const Field& field, const void* owner) const {
    const void* value = field.in(owner);
    if (!value) return "none";
    if (field.many) return std::to_string(field.many->size(value));
    switch (field.kind) {
      case Kind::flag:
        return field.load(value) != 0 ? "yes" : "no";
      case Kind::money:
        return to_text(Money{field.load(value)}, currency_);
      case Kind::instant:
        return to_text(Instant{field.load(value)});
      case Kind::day:
        return to_text(*static_cast<const Day*>(value));
      case Kind::id: {
        const AnyId id{static_cast<std::uint64_t>(field.load(value))};
        if (id.is_nobody()) return field.zero.empty() ? "nobody" : "the " + std::string(field.zero);
        return label(field.ref, id).value_or(to_text(id));
      }
      case Kind::choice:
        return spaced(field.choices->find(field.load(value))->name);
      case Kind::text:
        return *static_cast<const std::string*>(value);
      case Kind::sealed:
        return secrets_.name(*static_cast<const Sealed*>(value));
      default:
        std::string json;
        write_json(json, field, owner, &secrets_);
        return json;
    }
  }

  const Catalogue& catalogue_;
  const RowSource& rows_;
  const Secrets& secrets_;
  Currency currency_;
};

}  // namespace

audit::Event tell(const Event& event, const Catalogue& catalogue, const RowSource& rows,
                  const Secrets& secrets) {
  const Teller teller(catalogue, rows, secrets);
  const Envelope& envelope = event.envelope;
  audit::Event told{.position = envelope.position,
                    .kind = event.body.type->full_name(),
                    .text = teller.sentence(event.body),
                    .at = envelope.at,
                    .day = envelope.day,
                    .recorded_at = envelope.recorded_at,
                    .booking_day = envelope.booking_day,
                    .venue_id = envelope.venue_id,
                    .actor = teller.label("Actor", id_cast(envelope.actor_id)),
                    .command = envelope.command,
                    .ends_commit = envelope.ends_commit,
                    .data = to_json(event.body, &secrets)};
  const Reversal* reversal = catalogue.reversal(*event.body.type);
  told.undoable = reversal && reversal->run && !rows.find<Undone>(envelope.command);
  if (!envelope.actor_id.is_nobody()) told.actor_id = envelope.actor_id;
  for (const Posting& posting : envelope.postings) told.postings.push_back(teller.leg(posting));
  visit_values(event.body, Kind::id, [&](const Field& field, const void* value) {
    const AnyId id{static_cast<std::uint64_t>(field.load(value))};
    if (std::ranges::count(told.labels, id, &audit::Label::id) > 0) return;
    if (auto label = teller.label(field.ref, id)) told.labels.push_back({id, std::move(*label)});
  });
  return told;
}

}  // namespace baize
