#include "gateway/trail/trail.h"

#include <fmt/core.h>
#include <rocksdb/write_batch.h>

#include <algorithm>

#include "engine/database.h"
#include "engine/logging.h"
#include "engine/machine/time.h"
#include "events/errors.h"
#include "events/flat.h"
#include "gateway/trail/place.h"

namespace baize::gateway {
namespace {

using trail::Entry;

/// An iterator, which keeps its database open.
struct Walk {
  explicit Walk(const SideDatabase& side) : database(side.read()), iterator(walk_over(*database)) {}
  rocksdb::Iterator& operator*() const { return *iterator; }
  rocksdb::Iterator* operator->() const { return iterator.get(); }

  std::shared_ptr<rocksdb::DB> database;
  std::unique_ptr<rocksdb::Iterator> iterator;
};

/// By ring, then number.
constexpr std::array<std::string_view, 2> ring_prefixes{"s", "o"};
/// Then actor and position.
constexpr std::string_view place_prefix = "p";

constexpr std::size_t most_examined = 50'000;

std::string numbered(std::string_view prefix, std::uint64_t number) {
  std::string key(prefix);
  append_number(key, number);
  return key;
}

std::string key_of(Trail::Ring ring, std::int64_t number) {
  return numbered(ring_prefixes.at(static_cast<std::size_t>(ring)), number);
}

std::int64_t number_at(const rocksdb::Iterator& walk) {
  return static_cast<std::int64_t>(last_number(walk.key().ToStringView()));
}

bool matches(const Entry& entry, const trail::ListEntries& query) {
  return (!query.actor_id || entry.actor_id == query.actor_id) &&
         (!query.kind || entry.kind == query.kind) &&
         (!query.subject_id || entry.subject_id == query.subject_id) &&
         (!query.outcome || entry.outcome == query.outcome);
}

template <class Work>
void come_what_may(Work work) {
  try {
    work();
  } catch (const StoreError& error) {
    logging::write(logging::Level::warning, "the audit log cannot be used",
                   {{"error", error.what()}});
  }
}

/// A damaged audit log is kept to be looked at, and must not keep the venue shut.
std::unique_ptr<SideDatabase> open_or_begin_again(const std::string& path) {
  try {
    return std::make_unique<SideDatabase>(path);
  } catch (const Damage& damage) {
    const std::string aside = fmt::format("{}-damaged-{}", path, real_time().micros);
    rename_tree(path, aside);
    logging::write(logging::Level::warning, "the audit log is damaged, and was set aside",
                   {{"error", damage.what()}, {"copy", aside}});
    return std::make_unique<SideDatabase>(path);
  }
}

}  // namespace

Trail::Trail(const DataDirectory& directory) : Trail(directory, {}) {}
Trail::Trail(const DataDirectory& directory, Limits limits)
    : path_(directory / "trail"), limits_(limits) {}

Trail::~Trail() {
  come_what_may([&] { write_repeats(); });
}

/// Most runs of the command line note nothing, and need not open it.
SideDatabase& Trail::database() {
  if (database_) return *database_;
  database_ = open_or_begin_again(path_);
  const Walk walk(*database_);
  for (std::size_t ring = 0; ring < ring_prefixes.size(); ++ring) {
    for (walk->Seek(ring_prefixes.at(ring)); is_within(*walk, ring_prefixes.at(ring), path_);
         walk->Next()) {
      ++extents_.at(ring).size;
      last_number_ = std::max(last_number_, number_at(*walk));
    }
  }
  return *database_;
}

void Trail::put(const std::string& key, std::string_view value) {
  rocksdb::WriteBatch batch;
  check(batch.Put(key, value), path_);
  database().write(batch, SideDatabase::Care::none);
}

void Trail::erase(std::string_view key) {
  rocksdb::WriteBatch batch;
  check(batch.Delete(key), path_);
  database().write(batch, SideDatabase::Care::none);
}

void Trail::note(Entry entry, Ring ring) {
  come_what_may([&] {
    const Instant now = real_time();
    if (now < minute_began_ || now - minute_began_ >= minutes(1)) {
      write_repeats();
      recent_.clear();
      minute_began_ = now;
      this_minute_ = {};
    }
    const auto index = static_cast<std::size_t>(ring);
    if (this_minute_.at(index) >= limits_.detailed.at(index) && !recent_.contains(encode(entry))) {
      entry.subject_id.reset();
      entry.from.reset();
      if (ring == Ring::others) entry.actor_id.reset();
    }
    const auto [place, is_new] = recent_.try_emplace(encode(entry), Recent{entry, ring});
    Recent& recent = place->second;
    ++recent.entry.count;
    recent.is_written = is_new;
    if (!is_new) return;

    ++this_minute_.at(index);
    std::ignore = database();
    recent.entry.at = now;
    recent.entry.number = ++last_number_;
    add(recent.entry, ring);
  });
}

void Trail::add(const Entry& entry, Ring ring) {
  const auto index = static_cast<std::size_t>(ring);
  Extent& extent = extents_.at(index);
  put(key_of(ring, entry.number), encode(entry));
  if (++extent.size <= limits_.entries.at(index)) return;
  const Walk walk(database());
  walk->Seek(key_of(ring, extent.oldest));
  if (!is_within(*walk, ring_prefixes.at(index), path_)) return;
  erase(walk->key().ToStringView());
  extent = {extent.size - 1, number_at(*walk) + 1};
}

/// A repeat only counts in memory, so a flood of them writes nothing.
void Trail::write_repeats() {
  for (auto& [said, recent] : recent_) {
    const bool is_kept =
        recent.entry.number >=
        std::max<std::int64_t>(extents_.at(static_cast<std::size_t>(recent.ring)).oldest, 1);
    if (std::exchange(recent.is_written, true) || !is_kept) continue;
    put(key_of(recent.ring, recent.entry.number), encode(recent.entry));
  }
}

void Trail::follow(ActorId actor, Position position, const Request& request) {
  if (actor.is_nobody()) return;
  const auto [last, is_new] = whereabouts_.try_emplace(actor);
  if (!is_new && last->second.first == request.address && last->second.second == request.user_agent)
    return;
  last->second = {std::string(request.address), std::string(request.user_agent)};
  come_what_may([&] {
    put(numbered(numbered(place_prefix, actor.bits), position), encode(place_of(request)));
  });
}

std::optional<audit::Place> Trail::place_at(ActorId actor, Position position) {
  std::optional<audit::Place> place;
  come_what_may([&] {
    const std::string theirs = numbered(place_prefix, actor.bits);
    const Walk walk(database());
    walk->SeekForPrev(numbered(theirs, position));
    if (is_within(*walk, theirs, path_)) place = decode<audit::Place>(walk->value().ToStringView());
  });
  return place;
}

void Trail::forget_places_after(Position position) {
  come_what_may([&] {
    const Walk walk(database());
    for (walk->Seek(place_prefix); is_within(*walk, place_prefix, path_); walk->Next()) {
      if (number_at(*walk) > position) erase(walk->key().ToStringView());
    }
  });
}

void Trail::settle() {
  come_what_may([&] {
    std::ignore = database();
    write_repeats();
  });
}

trail::EntryPage Trail::list(const trail::ListEntries& query) const {
  if (!database_) throw StoreError(path_ + " cannot be opened");
  trail::EntryPage page;
  if (query.before == 0) return page;
  const std::array walks{Walk(*database_), Walk(*database_)};
  for (std::size_t ring = 0; ring < walks.size(); ++ring) {
    walks.at(ring)->SeekForPrev(
        numbered(ring_prefixes.at(ring), query.before.value_or(INT64_MAX) - 1));
  }
  const auto next_in = [&](std::size_t ring) {
    return is_within(*walks.at(ring), ring_prefixes.at(ring), path_) ? number_at(*walks.at(ring))
                                                                     : 0;
  };
  for (std::size_t examined = 0; next_in(0) > 0 || next_in(1) > 0; ++examined) {
    rocksdb::Iterator& newest = *walks.at(next_in(0) > next_in(1) ? 0 : 1);
    auto entry = decode<Entry>(newest.value().ToStringView());
    const bool is_wanted = matches(entry, query);
    if (examined == most_examined || (is_wanted && std::ssize(page.entries) == query.limit)) {
      page.next = entry.number + 1;
      break;
    }
    if (is_wanted) page.entries.push_back(std::move(entry));
    newest.Prev();
  }
  return page;
}

void Trail::copy_to(const std::string& folder) const {
  come_what_may([&] {
    if (database_) copy_database(*database_->read(), folder + "/trail");
  });
}

}  // namespace baize::gateway
