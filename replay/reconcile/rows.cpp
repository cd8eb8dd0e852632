#include <fmt/core.h>

#include <algorithm>

#include "events/compare.h"
#include "events/json_writer.h"
#include "replay/reconcile/reconcile.h"

namespace baize {
namespace {

constexpr std::size_t page_size = 1024;

/// Such as "home.seat session_id=... player_id=...".
std::string name_of_row(Ref row) {
  std::string name = row.type->full_name();
  for (const auto part : row.type->key) {
    const Field& field = row.type->fields[part];
    name += fmt::format(" {}=", field.name);
    write_json(name, field, row.object, nullptr);
  }
  std::erase(name, '"');
  return name;
}

/// The last id in its key.
std::optional<AnyId> subject_of(Ref row) {
  std::optional<AnyId> subject;
  for (const auto part : row.type->key) {
    const Field& field = row.type->fields[part];
    if (field.kind == Kind::id)
      subject = {static_cast<std::uint64_t>(field.load(field.in(row.object)))};
  }
  return subject;
}

void compare_row(const Type& type, const void* expected, const void* found, StaleRows& result) {
  if (!expected && !found) throw Damage("a " + type.full_name() + " row is listed and not stored");
  ++result.compared;
  if (expected && found && type.life.equal(expected, found)) return;
  const Ref row{type, expected ? expected : found};
  audit::Finding finding{
      .row = name_of_row(row), .check = audit::Check::rows, .subject_id = subject_of(row)};
  if (!found) {
    finding.message = "a row is missing";
  } else if (!expected) {
    finding.message = "a row is stored that the log does not give";
  } else {
    const auto difference = first_difference({type, expected}, {type, found});
    finding.message = "a row differs from the log";
    finding.field = difference->field;
    finding.expected = difference->expected;
    finding.found = difference->found;
  }
  result.findings.add(std::move(finding));
}

void compare_table(const Type& type, Snapshot& fresh, Snapshot& stored, StaleRows& result) {
  for (KeyRange range{RowKey::of(type.row), RowKey::last_of(type.row)};;) {
    const auto ours = fresh.keys(type, range, page_size);
    const auto theirs = stored.keys(type, range, page_size);
    std::vector<RowKey> keys;
    std::ranges::set_union(ours, theirs, std::back_inserter(keys));
    keys.resize(std::min(keys.size(), page_size));
    for (const RowKey& key : keys) {
      const bool listed = std::ranges::binary_search(theirs, key);
      compare_row(type, fresh.lookup(type, key), listed ? stored.lookup(type, key) : nullptr,
                  result);
    }
    fresh.forget();
    stored.forget();
    if (keys.size() < page_size) return;
    range.first = keys.back().next();
  }
}

/// Lists are cut at snapshots, which fall in different places, so only their sums can be compared.
std::size_t checksum_of_index(const Views& views, Position last) {
  std::size_t sum = 0;
  views.each_entry(last, [&](Term term, IndexEntry entry) {
    sum += absl::HashOf(term, entry.position, entry.tag);
  });
  return sum;
}

}  // namespace

std::unique_ptr<Projection> replay_afresh(const DataDirectory& directory, const Archive& archive,
                                          const Progress& progress) {
  auto fresh =
      std::make_unique<Projection>(archive.catalogue, Views::create(directory, archive.catalogue));
  fresh->catch_up(archive.log, archive.position, progress);
  fresh->flush();
  return fresh;
}

StaleRows compare_rows(const Archive& archive, const std::shared_ptr<Views>& fresh,
                       const std::optional<std::string>& area) {
  StaleRows result;
  try {
    Snapshot replayed(fresh, archive.position);
    Snapshot stored(archive.views, archive.position);
    for (const Type* type : archive.catalogue.rows()) {
      if (!area || type->area == area) compare_table(*type, replayed, stored, result);
    }
    if (!area && checksum_of_index(*fresh, archive.position) !=
                     checksum_of_index(*archive.views, archive.position)) {
      throw Damage("the index of events differs from the log");
    }
  } catch (const StoreError& error) {
    result.findings.add({.message = error.what(), .check = audit::Check::rows});
  }
  return result;
}

}  // namespace baize
