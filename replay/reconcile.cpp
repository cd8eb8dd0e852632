#include "replay/reconcile.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "events/compare.h"
#include "events/json_writer.h"
#include "projections/audit.h"

namespace baize {
namespace {

constexpr std::size_t most_findings = 100;
constexpr std::size_t page_size = 1024;

void add(std::vector<audit::Finding>& findings, audit::Finding finding) {
  if (findings.size() < most_findings) findings.push_back(std::move(finding));
}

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

void compare_row(const Type& type, const void* expected, const void* found,
                 Reconciliation& result) {
  if (!expected && !found) throw Damage("a " + type.full_name() + " row is listed and not stored");
  ++result.rows;
  if (expected && found && type.life.equal(expected, found)) return;
  audit::Finding finding{.row = name_of_row({type, expected ? expected : found})};
  if (!found) {
    finding.message = "a row is missing";
  } else if (!expected) {
    finding.message = "a row is stored that the log does not give";
  } else {
    const auto difference = first_difference({type, expected}, {type, found});
    finding = {"a row differs from the log",
               {},
               finding.row,
               difference->field,
               difference->expected,
               difference->found};
  }
  add(result.stale_rows, std::move(finding));
}

void compare_table(const Type& type, Snapshot& fresh, Snapshot& stored, Reconciliation& result) {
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

void compare_views(const Archive& archive, const std::shared_ptr<Views>& views,
                   Reconciliation& result) {
  Snapshot fresh(views, archive.position);
  Snapshot stored(archive.views, archive.position);
  for (const Area& area : archive.catalogue.areas()) {
    for (const Type* type : area.rows) compare_table(*type, fresh, stored, result);
  }
  if (checksum_of_index(*views, archive.position) !=
      checksum_of_index(*archive.views, archive.position)) {
    add(result.stale_rows, {.message = "the index of events differs from the log"});
  }
}

class JournalAudit final : public Audit {
 public:
  JournalAudit(Snapshot& snapshot, Reconciliation& result)
      : Audit(snapshot), snapshot_(snapshot), result_(result) {}

  void notice(AnyId subject, std::string message) override {
    add(result_.notices, {.message = std::move(message), .row = to_text(subject)});
  }

  void compare() {
    each<Balance>([&](const Balance& balance) {
      const Holding holding{{balance.ledger, balance.holder}, balance.unit};
      const auto expected = expected_.extract(holding);
      compare(holding, expected ? expected.mapped() : Money{}, balance.amount);
    });
    for (const auto& [holding, amount] : expected_) compare(holding, amount, Money{});
  }

 private:
  void add_to(Holding holding, Money amount) override { expected_[holding] += amount; }

  void compare(Holding holding, Money expected, Money found) {
    if (expected == found) return;
    const auto [account, unit] = holding;
    add(result_.journal_faults, {"the journal differs from its area's rows",
                                 {},
                                 name_of(account),
                                 unit == Unit::money ? "balance" : std::string(name_of(unit)),
                                 std::to_string(expected.minor()),
                                 std::to_string(found.minor())});
  }

  void release() override { snapshot_.forget(); }

  Snapshot& snapshot_;
  Reconciliation& result_;
  std::map<Holding, Money> expected_;
};

}  // namespace

std::unique_ptr<Projection> replay_afresh(const DataDirectory& directory, const Archive& archive,
                                          const Progress& progress) {
  auto fresh =
      std::make_unique<Projection>(archive.catalogue, Views::create(directory, archive.catalogue));
  fresh->catch_up(archive.log, archive.position, progress);
  fresh->flush();
  return fresh;
}

Reconciliation reconcile(const Archive& archive, const std::shared_ptr<Views>& fresh) {
  Reconciliation result;
  try {
    compare_views(archive, fresh, result);
  } catch (const StoreError& error) {
    add(result.stale_rows, {.message = error.what()});
  }

  Snapshot rows(fresh, archive.position);
  JournalAudit audit(rows, result);
  for (const Area& area : archive.catalogue.areas()) {
    if (area.audit) area.audit(audit);
  }
  audit.compare();
  return result;
}

}  // namespace baize
