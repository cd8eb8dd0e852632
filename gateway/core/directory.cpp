#include "gateway/core/directory.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "engine/machine/random.h"
#include "events/flat.h"
#include "events/text.h"
#include "gateway/sync/wire.h"

namespace baize::core {
namespace {

using chain::Topic;

constexpr std::size_t briefing_bytes = 200'000;
constexpr std::size_t most_retried = 100;
constexpr std::size_t longest_prefix = 12;
/// A number is known by these, so that a country code does not matter.
constexpr std::size_t phone_digits = 8;

std::int32_t number_of(Topic topic) { return static_cast<std::int32_t>(topic); }

sync::Filed filed_in(const pg::Row& row) {
  const sync::Cipher cipher(merkle::hash_from(row["key"].view()).value());
  auto filed = cipher.open<sync::Filed>(row["body"].view(), "directory");
  if (!filed) throw Damage("an entry of the directory cannot be read");
  return std::move(*filed);
}

std::vector<sync::Entry> entries_in(const std::vector<pg::Row>& rows) {
  std::vector<sync::Entry> entries;
  entries.reserve(rows.size());
  for (const pg::Row& row : rows) entries.push_back(filed_in(row).entry);
  return entries;
}

std::optional<std::string> phone_term(std::string digits) {
  if (digits.find_first_not_of("0123456789+-() ./") != std::string::npos) return std::nullopt;
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
  if (digits.size() < 6) return std::nullopt;
  return "#" + digits.substr(digits.size() - std::min(digits.size(), phone_digits));
}

std::vector<std::string> terms_of(const sync::Person& person) {
  std::set<std::string> terms;
  const std::string names = folded(person.name + " " + person.nickname.value_or(""));
  for (const std::string_view word : words_of(names)) {
    for (std::size_t size = 1; size <= std::min(word.size(), longest_prefix); ++size)
      terms.emplace(word.substr(0, size));
  }
  if (person.email) terms.insert("@" + lower_case(*person.email));
  if (const auto phone = phone_term(person.phone.value_or(""))) terms.insert(*phone);
  return {terms.begin(), terms.end()};
}

std::vector<std::string> terms_sought(std::string_view text) {
  if (is_email(text)) return {"@" + lower_case(text)};
  if (const auto phone = phone_term(std::string(text))) return {*phone};
  std::vector<std::string> terms;
  const std::string words = folded(text);
  for (const std::string_view word : words_of(words))
    terms.emplace_back(word.substr(0, longest_prefix));
  return terms;
}

}  // namespace

std::vector<std::int64_t> Directory::hashed(const std::vector<std::string>& terms) {
  if (secret_.empty())
    secret_ = database_.get("SELECT seed FROM baize_core.settings")["seed"].text();
  std::vector<std::int64_t> handles;
  for (const std::string& term : terms) {
    const auto hash = merkle::sha256({secret_, std::to_string(organisation_), " ", term});
    std::memcpy(&handles.emplace_back(), hash.data(), sizeof(std::int64_t));
  }
  return handles;
}

void Directory::lock() {
  database_.run("SELECT 1 FROM baize_core.organisations WHERE id = $1 FOR NO KEY UPDATE",
                organisation_);
}

std::optional<sync::Filed> Directory::find(Topic topic, AnyId id, StoreId store) {
  const auto row = database_.find(
      "SELECT key, body FROM baize_core.directory "
      "WHERE organisation_id = $1 AND topic = $2 AND id = $3 AND store_id = $4",
      organisation_, number_of(topic), id, store);
  return row ? std::optional(filed_in(*row)) : std::nullopt;
}

std::vector<sync::Entry> Directory::all(Topic topic) {
  return entries_in(
      database_.run("SELECT key, body FROM baize_core.directory "
                    "WHERE organisation_id = $1 AND topic = $2 ORDER BY id",
                    organisation_, number_of(topic)));
}

void Directory::file(sync::Filed filed, StoreId store) {
  sync::Entry& entry = filed.entry;
  // By the clock, so that a database restored from a backup gives out none that a venue has passed.
  entry.version = database_
                      .get(R"(
    UPDATE baize_core.organisations
    SET version = greatest(version + 1, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint)
    WHERE id = $1 RETURNING version)",
                           organisation_)["version"]
                      .number();
  for (sync::Edit& edit : filed.edits) {
    if (edit.version == 0) edit.version = entry.version;
  }

  const auto& person = entry.person;
  const bool is_sought = person && !person->merged_into && !person->erased;
  const auto key = random_value<VerifierKey::Bytes>();
  database_.run(R"(
    INSERT INTO baize_core.directory AS was
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, CASE WHEN $10 THEN now() END)
    ON CONFLICT (organisation_id, topic, id, store_id) DO UPDATE
      SET version = $5, key = $6, body = $7, handles = $8, merged_into = $9,
          erased_at = coalesce(was.erased_at, excluded.erased_at))",
                organisation_, number_of(entry.topic), entry.id, store, entry.version,
                pg::Bytes{merkle::bytes_of(key)},
                pg::Bytes{sync::Cipher(key).seal(filed, "directory")},
                is_sought ? hashed(terms_of(*person)) : std::vector<std::int64_t>{},
                person ? person->merged_into : std::nullopt, person && person->erased);
}

void Directory::file_peers(const Store& store, std::int64_t origin,
                           const std::vector<Position>& forks) {
  lock();
  for (const pg::Row& venue : database_.run(R"(
         SELECT venue_id, seat_id, code, name, currency
         FROM baize.venues JOIN baize_core.stores ON id = store_id WHERE id = $1 ORDER BY venue_id)",
                                            store.id)) {
    const chain::Peer peer{venue["venue_id"].id<VenueId>(),
                           venue["seat_id"].id<VenueId>(),
                           venue["code"].text(),
                           venue["name"].text(),
                           venue["currency"].text(),
                           store.key.text(),
                           origin,
                           forks};
    const auto was = find(Topic::peer, id_cast(peer.id));
    if (!was || was->entry.peer != peer)
      file({{.topic = Topic::peer, .id = id_cast(peer.id), .peer = peer}});
  }
}

void Directory::retire_peers(const VerifierKey& key) {
  lock();
  for (sync::Entry& entry : all(Topic::peer)) {
    if (entry.peer->key != key.text()) continue;
    entry.peer->is_retired = true;
    file({entry});
  }
}

std::size_t Directory::bring_forward(const sync::Entry& entry, std::int64_t read,
                                     std::vector<sync::Entry>& entries) {
  std::size_t bytes = 0;
  const auto bring = [&](Topic topic, auto id) {
    if (!id || std::ranges::count(entries, id_cast(*id), &sync::Entry::id) > 0) return;
    auto named = find(topic, id_cast(*id));
    if (!named || named->entry.version <= read) return;
    bytes += bring_forward(named->entry, read, entries) + encode(named->entry).size();
    entries.push_back(std::move(named->entry));
  };
  if (entry.person) bring(Topic::tier, entry.person->tier_id);
  if (entry.person) bring(Topic::person, entry.person->merged_into);
  return bytes;
}

void Directory::brief(StoreId store, const sync::Call& call, sync::Briefing& briefing) {
  std::size_t bytes = 0;
  // From anywhere in the list, so that those which are stuck keep no other from its turn.
  const std::size_t start = random_value<std::uint32_t>();
  for (std::size_t turn = 0; turn < std::min(call.postponed.size(), most_retried); ++turn) {
    const auto& waiting = call.postponed[(start + turn) % call.postponed.size()];
    const auto row =
        database_.find(R"(
      SELECT key, body FROM baize_core.directory
      WHERE organisation_id = $1 AND topic = $2 AND id = $3 AND store_id IN (0, $4) AND version <= $5)",
                       organisation_, number_of(waiting.topic), waiting.id, store, call.version);
    if (!row || bytes >= briefing_bytes) continue;
    bytes += (*row)["body"].view().size();
    briefing.entries.push_back(filed_in(*row).entry);
  }

  constexpr std::int64_t page = 200;
  const auto rows = database_.run(R"(
    SELECT key, body FROM baize_core.directory
    WHERE organisation_id = $1 AND version > $2 AND store_id IN (0, $3) ORDER BY version LIMIT $4)",
                                  organisation_, call.version, store, page);
  briefing.version = call.version;
  briefing.has_more = std::ssize(rows) == page;
  for (const pg::Row& row : rows) {
    const std::size_t size = row["body"].view().size();
    // Only a pattern is large, and it must not come on top of another.
    if (bytes > 0 && bytes + size > 4 * briefing_bytes) {
      briefing.has_more = briefing.version != call.version;
      return;
    }
    sync::Entry entry = filed_in(row).entry;
    bytes += size + bring_forward(entry, entry.version, briefing.entries);
    briefing.version = briefing.entries.emplace_back(std::move(entry)).version;
  }
}

std::optional<sync::Filed> Directory::find_person(PlayerId player) {
  auto filed = find(Topic::person, id_cast(player));
  while (filed && filed->entry.person->merged_into) {
    auto next = find(Topic::person, id_cast(*filed->entry.person->merged_into));
    if (!next) break;
    filed = std::move(next);
  }
  return filed;
}

std::vector<std::string> Directory::ids_of(PlayerId player) {
  std::vector<std::string> ids;
  for (const pg::Row& row : database_.run(R"(
         WITH RECURSIVE family (id) AS (
           SELECT $2 UNION
           SELECT directory.id FROM baize_core.directory JOIN family ON merged_into = family.id
           WHERE organisation_id = $1)
         SELECT id FROM family)",
                                          organisation_, player))
    ids.push_back(row["id"].text());
  return ids;
}

std::vector<sync::Entry> Directory::search(std::string_view words, std::int64_t limit) {
  const std::int32_t topic = number_of(Topic::person);
  const auto terms = terms_sought(words);
  if (terms.empty()) {
    return entries_in(database_.run(R"(
      SELECT key, body FROM baize_core.directory
      WHERE organisation_id = $1 AND topic = $2 AND handles <> '{}' ORDER BY version DESC LIMIT $3)",
                                    organisation_, topic, limit));
  }
  return entries_in(database_.run(R"(
    SELECT key, body FROM baize_core.directory
    WHERE organisation_id = $1 AND handles @> $2 ORDER BY version DESC LIMIT $3)",
                                  organisation_, hashed(terms), limit));
}

void Directory::erase(PlayerId player, VenueId home) {
  lock();
  const auto root = find_person(player);
  const auto ids = ids_of(root ? id_cast<PlayerId>(root->entry.id) : player);
  for (const std::string& text : ids) {
    const AnyId id = parse_id(text).value();
    const auto was = find(Topic::person, id);
    const sync::Person known = was ? *was->entry.person : sync::Person{.home_id = home};
    if (known.erased) continue;
    const sync::Person gone{
        .home_id = known.home_id, .merged_into = known.merged_into, .erased = true};
    file({{.topic = Topic::person, .id = id, .person = gone}});
  }
  database_.run(
      "DELETE FROM baize_core.credentials WHERE organisation_id = $1 AND player_id = ANY ($2)",
      organisation_, ids);
}

}  // namespace baize::core
