#include <map>

#include <algorithm>
#include <array>
#include "replay/nights/nights.h"
#include "replay/past.h"
#include "replay/story.h"

namespace baize::nights {
namespace {

constexpr Position furthest_apart = 200'000;
constexpr std::size_t most_changes = 1000;
constexpr std::size_t most_fields = 50;

/// Every value of a row in words, in the schema's order, by its path.
using Listing = std::vector<std::pair<std::string, std::string>>;

void list_values(Ref record, const std::string& prefix, const Glossary& glossary,
                 Listing& listing) {
  for (const Field& field : record.type->fields) {
    int count = 0;
    field.each(record.object, [&](const void* value) {
      std::string path = prefix + std::string(field.name);
      if (field.many) path += "." + std::to_string(++count);
      if (field.kind == Kind::record)
        return list_values({*field.record, value}, path + ".", glossary, listing);
      if (field.kind != Kind::digest)
        listing.emplace_back(std::move(path), in_words(field, value, glossary));
    });
  }
}

std::vector<FieldChange> changes_between(Ref before, Ref after, const Glossary& glossary) {
  Listing was;
  Listing is;
  list_values(before, "", glossary, was);
  list_values(after, "", glossary, is);
  std::map<std::string, std::string> unmatched(was.begin(), was.end());
  std::vector<FieldChange> changes;
  for (const auto& [path, words] : is) {
    const auto old = unmatched.extract(path);
    if (!old) changes.push_back({path, {}, words});
    if (old && old.mapped() != words) changes.push_back({path, old.mapped(), words});
  }
  for (const auto& [path, words] : unmatched) changes.push_back({path, words});
  cut_to_page(changes, most_fields);
  return changes;
}

/// The names of what the row is about: the ids in its key, or else the first of any that has one.
RowChange heading_of(Ref row, const Glossary& glossary) {
  RowChange change{row.type->full_name()};
  const auto name = [&](const Field& field, const void* value) {
    const AnyId id{static_cast<std::uint64_t>(field.load(value))};
    if (field.ref == "Venue") return;
    if (!change.id) change.id = id;
    if (const auto label = glossary.label(field.ref, id))
      change.label += (change.label.empty() ? "" : ", ") + *label;
  };
  for (const auto part : row.type->key) {
    const Field& field = row.type->fields[part];
    if (field.kind == Kind::id) name(field, field.in(row.object));
  }
  visit_values(row, Kind::id, [&](const Field& field, const void* value) {
    if (change.label.empty()) name(field, value);
  });
  return change;
}

/// An index, or a tally that is kept for a report: it says nothing that other rows do not.
bool is_bookkeeping(const Type& type) {
  constexpr std::array<std::string_view, 8> tallies{
      "takings.total", "takings.source",      "cash.usage",      "cash.meter",
      "rake.rake_day", "invoice.last_number", "tournament.rail", "tournament.deed"};
  const bool is_an_index =
      type.fields.size() <= type.key.size() + 1 && type.fields.back().kind == Kind::id;
  return type.churns || is_an_index || std::ranges::count(tallies, type.full_name()) > 0;
}

void add_change(Comparison& comparison, const Type& type, const void* before, const void* after,
                const Glossary& glossary) {
  if (&type == &Balance::schema) {
    const auto& now = *static_cast<const Balance*>(after);
    const Account account{now.ledger, now.holder};
    const Money was = before ? static_cast<const Balance*>(before)->amount : Money{};
    if (was == now.amount) return;
    comparison.balances.push_back({name_of(account), label_of(account, glossary),
                                   currency_of(now.unit, glossary.currency), was, now.amount});
    return;
  }
  if (is_bookkeeping(type)) return;
  RowChange& change =
      comparison.rows.emplace_back(heading_of({type, after ? after : before}, glossary));
  change.change = after ? Change::added : Change::removed;
  if (!before || !after) return;
  change.change = Change::changed;
  change.fields = changes_between({type, before}, {type, after}, glossary);
}

}  // namespace

Outcome<Comparison> compare_moments(const Study& books, const CompareMoments& query) {
  if (query.until > books.position) return invalid("until", Cause::too_large, books.position);
  if (query.from > query.until) return invalid("from", Cause::too_large, query.until);
  if (query.until - query.from > furthest_apart)
    return invalid("until", Cause::too_large, query.from + furthest_apart);
  EventReader log = books.events();
  Comparison comparison{commit_at_or_before(log, query.from),
                        commit_at_or_before(log, query.until)};
  if (comparison.from == 0) return not_found("from");

  const auto earlier = books.pasts->at(comparison.from);
  Overlay later(earlier.get());
  for (Position next = comparison.from + 1; next <= comparison.until; ++next) {
    const Event event = log.at(next);
    books.catalogue.apply(later, event.envelope, event.body);
  }
  std::map<RowKey, const void*> touched;
  later.each_change([&](const RowKey& key, const Value& row) { touched[key] = row.get(); });

  const Glossary glossary = glossary_of(books.catalogue, later, books.secrets);
  for (const auto& [key, after] : touched) {
    const Type& type = *books.catalogue.row(key.table());
    const void* before = earlier->lookup(type, key);
    if (before == after || (before && after && type.life.equal(before, after))) continue;
    const bool is_full = (&type == &Balance::schema ? comparison.balances.size()
                                                    : comparison.rows.size()) == most_changes;
    comparison.is_cut_short |= is_full;
    if (!is_full) add_change(comparison, type, before, after, glossary);
  }
  return comparison;
}

}  // namespace baize::nights
