#include <fcntl.h>

#include <algorithm>

#include "engine/database.h"
#include "engine/log/recovery.h"
#include "replay/past.h"
#include "replay/recovery/recovery.h"
#include "replay/story.h"
#include "replay/verify.h"

namespace baize {
namespace {

constexpr std::size_t most_stranded = 1000;

/// With all that can be read of it. When its list of files is damaged, or names a table that cannot
/// be opened, RocksDB makes another, in a copy.
std::unique_ptr<rocksdb::DB> open_whatever_is_left(const std::string& path,
                                                   const std::string& spare) {
  auto options = database_options();
  options.wal_recovery_mode = rocksdb::WALRecoveryMode::kSkipAnyCorruptedRecords;
  try {
    auto database = open_to_read(options, path);
    // A seek looks into the start of every newer table, so damage there would hide the older ones.
    const auto first = walk_over(*database);
    first->SeekToFirst();
    check(first->status(), path);
    return database;
  } catch (const StoreError&) {
    options.paranoid_checks = false;
    copy_tree(path, spare);
    check(rocksdb::RepairDB(spare, options), path);
    return open_to_read(options, spare);
  }
}

template <class Read>
auto unless_damaged(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const StoreError&) {
    return std::nullopt;
  }
}

bool is_readable(EventReader& log, Position position) {
  return unless_damaged([&] {
           std::ignore = log.at(position);
           return log.cursor().leaf_at(position);
         })
      .has_value();
}

std::vector<upkeep::Loss> losses_after(Position kept, const Log& log) {
  std::vector<upkeep::Loss> losses;
  EventReader events(log, catalogue());
  for (Position position = kept + 1; position <= log.last(); ++position) {
    const bool readable = is_readable(events, position);
    if (losses.empty() || losses.back().is_readable != readable)
      losses.push_back({position, position, readable});
    losses.back().last = position;
  }
  return losses;
}

/// A key that is damaged is as good as destroyed, and from here on is recorded as that.
std::int64_t give_up_lost_keys(const Log& log, Position last, const DataDirectory& directory) {
  Keyring keys(directory / "keys");
  std::int64_t lost = 0;
  EventReader events(log, catalogue());
  for (Position position = 1; position <= last; ++position) {
    visit_values(events.at(position).body, Kind::sealed, [&](const Field&, const void* sealed) {
      const AnyId person = person_of(*static_cast<const Sealed*>(sealed));
      if (keys.has_slot(person)) return;
      keys.destroy(person);
      ++lost;
    });
  }
  return lost;
}

void tell_stranded(const Log& log, const DataDirectory& directory, upkeep::Recovery& made) {
  Engine engine(directory, {.keeps_deadlines = false});
  const Glossary glossary = glossary_of(catalogue(), engine.rows(), engine.secrets());
  EventReader events(log, catalogue());
  for (const auto& [first, last, is_readable] : made.losses) {
    for (Position position = first;
         is_readable && position <= last && made.stranded.size() < most_stranded; ++position) {
      if (auto told = unless_damaged([&] { return tell(events.at(position), glossary); }))
        made.stranded.push_back(std::move(*told));
    }
  }
}

}  // namespace

Outcome<upkeep::Recovery> salvage(const RecoveryPlan& plan) {
  if (const auto vacant = check_vacant(plan.to); !vacant) return refusal_of(vacant);
  if (!exists(plan.from + "/log")) throw StoreError(plan.from + " has no log/ to salvage");
  const File lock(plan.from, O_RDONLY | O_DIRECTORY);
  if (!lock.try_lock()) throw StoreError(plan.from + " is in use. Stop its server first");
  std::ignore = Keyring(plan.from + "/keys", Keyring::Use::reading);

  upkeep::Recovery made;
  DataDirectory::create(plan.to, [&](const DataDirectory& directory) {
    const auto head = unless_damaged([&] { return read_head(plan.from + "/head"); });
    auto database = open_whatever_is_left(plan.from + "/log", directory / "repaired");
    const Position stored = unless_damaged([&] { return last_position(*database); }).value_or(0);
    const Log log(std::move(database), std::max(stored, head ? head->position : 0));

    const auto report = verify(log, catalogue(), {head.value_or(Head{})}, plan.progress);
    if (!head) made.damage = "the head cannot be read, so nothing shows that the log ended here";
    Position whole = report.events;
    for (const audit::Finding& fault : report.faults) {
      made.damage = fault.message;
      whole = std::min(whole, fault.position.value_or(1) - 1);
    }
    EventReader events(log, catalogue());
    whole = commit_at_or_before(events, whole);
    if (whole == 0)
      throw Damage("not even the first commit is whole, so restore a backup: " +
                   made.damage.value_or(""));

    carry_over(log, whole, plan.from, directory);
    made.losses = losses_after(whole, log);
    made.lost_keys = give_up_lost_keys(log, whole, directory);
    made.lost_signing_key = !unless_damaged([&] { return Signer(directory / "signing-key"); });
    if (made.lost_signing_key) Signer::create(directory / "signing-key");
    start_afresh(directory, plan.from, plan, made);
    tell_stranded(log, directory, made);
  });
  remove_tree(plan.to + "/repaired");
  return made;
}

}  // namespace baize
