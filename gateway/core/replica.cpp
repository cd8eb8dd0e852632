#include "gateway/core/replica.h"

#include <fmt/core.h>

#include "engine/rules/closes/closing.h"
#include "events/flat.h"
#include "gateway/core/alarms.h"
#include "projections/core/journal.h"

namespace baize::core {
namespace {

constexpr Position read_at_once = 8192;
/// What a worker replays on taking a venue over, and keeps in memory for it.
constexpr Position usual_tail = 1024;
constexpr Position longest_tail = 65'536;

const NoRows no_rows;

pg::Bytes row_format() {
  static const merkle::Hash hash = merkle::sha256({catalogue().row_format()});
  return {merkle::bytes_of(hash)};
}

/// Runs work on what a venue sent, and gives what was wrong with that.
template <class Work>
std::optional<std::string> fault_in(Work work) {
  try {
    work();
  } catch (const pg::Trouble&) {
    throw;
  } catch (const UnknownKind&) {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  }
  return std::nullopt;
}

}  // namespace

History read_history(pg::Connection& database, StoreId store) {
  const pg::Row row = database.get(R"(
    SELECT logs.*, position FROM baize_core.logs LEFT JOIN baize_core.origins USING (store_id, origin)
    WHERE store_id = $1)",
                                   store);
  if (row["origin"].is_null()) return {store};
  return {.store_id = store,
          .eras = decode<chain::Lineage>(row["lineage"].view()).eras,
          .forks = decode<chain::Peer>(row["forks"].view()).forks,
          .position = row["position"].number(),
          .booking_day = row["booking_day"].maybe(&pg::Cell::day),
          .saved = row["saved"].number(),
          .generation = row["generation"].number(),
          .is_stale = row["row_format"].view() != row_format().of};
}

void write_history(pg::Connection& database, const History& history) {
  database.run(R"(
    UPDATE baize_core.logs SET origin = $2, lineage = $3, forks = $4, booking_day = $5, saved = $6,
      generation = $7, row_format = $8
    WHERE store_id = $1)",
               history.store_id, history.origin(), pg::Bytes{encode(chain::Lineage{history.eras})},
               pg::Bytes{encode(chain::Peer{.forks = history.forks})}, history.booking_day,
               history.saved, history.generation, row_format());
}

void each_stored(pg::Connection& database, StoreId store, Position first, Position last,
                 const std::function<void(Position, Items)>& visit) {
  for (; first <= last; first += read_at_once) {
    const Position until = std::min(last, first + read_at_once - 1);
    const auto rows = database.run(
        "SELECT bytes, leaf FROM baize_core.events WHERE store_id = $1 AND position BETWEEN $2 AND "
        "$3 "
        "ORDER BY position",
        store, first, until);
    if (std::ssize(rows) != until - first + 1)
      throw pg::Trouble(fmt::format("events from {} on are missing from the database", first));
    std::vector<sync::Item> items;
    items.reserve(rows.size());
    for (const pg::Row& row : rows) {
      const std::string_view bytes = row["bytes"].view();
      items.push_back({bytes, bytes.empty() ? merkle::hash_from(row["leaf"].view()).value()
                                            : merkle::leaf_hash(bytes)});
    }
    visit(first, items);
  }
}

Replica::Replica(pg::Connection& database, Store store)
    : database_(database), store_(std::move(store)) {}

void Replica::start_from(const History& history) {
  rows_.emplace(&pages_.emplace(database_, store_.id));
  generation_ = history.generation;
  position_ = history.saved;
}

void Replica::follow(const History& history) {
  const bool is_usable = rows_ && !history.is_stale && generation_ == history.generation &&
                         position_ <= history.position;
  if (!is_usable) start_from(history);
  if (history.is_stale) {
    // Only to be read: whoever next adds to it rebuilds.
    rows_.emplace(&no_rows);
    position_ = 0;
  }
  each_stored(database_, store_.id, position_ + 1, history.position, [&](Position, Items items) {
    for (const sync::Item& item : items) {
      fault_in([&] {
        if (const Value* body = read(++position_, item)) apply(*rows_, body->ref());
      });
    }
  });
}

const Value* Replica::read(Position position, const sync::Item& item) {
  if (item.bytes.empty()) return nullptr;
  decode(item.bytes, Envelope::schema, &envelope_);
  const Type* type = catalogue().event(envelope_.kind);
  if (!type) throw UnknownKind(position);
  if (envelope_.position != position) throw Damage("it names another position");
  if (!are_balanced(envelope_.postings)) throw Damage("its postings do not sum to zero");
  Value& body = bodies_.try_emplace(envelope_.kind, *type).first->second;
  decode(envelope_.body, *type, body.get());
  return &body;
}

std::optional<std::string> Replica::apply(Rows& rows, Ref event) {
  auto fault = fault_in([&] { catalogue().apply(rows, envelope_, event); });
  if (fault) post(rows, envelope_.postings);
  return fault;
}

void Replica::take(History& history, Items items) {
  Overlay changes(&*rows_);
  changes.expect(2 * items.size());
  Tables tables(database_, store_);
  for (const sync::Item& item : items) {
    const std::int64_t origin = origin_at(history.eras, ++position_);
    const auto fault = fault_in([&] {
      const Value* body = read(position_, item);
      if (!body) return;
      check_day(changes, history, body->ref(), tables);
      const auto misfit = apply(changes, body->ref());
      tables.add(changes, origin, {envelope_, body->ref()});
      if (misfit) throw Damage(*misfit);
    });
    if (!fault) continue;
    raise_alarm(database_, store_,
                {AlarmKind::unreadable, origin, position_,
                 fmt::format("The event does not fit those before it: {}.", *fault)});
  }
  tables.write(*rows_, changes);
  rows_->absorb(changes);
  rows_->release();
  history.position = position_;
}

/// Money cannot be withheld without one of these coming to light.
void Replica::check_day(const RowSource& rows, History& history, Ref event, Tables& tables) {
  const auto alarm = [&](AlarmKind kind, const std::string& message) {
    raise_alarm(database_, store_, {kind, origin_at(history.eras, position_), position_, message});
  };
  const auto ended = std::exchange(history.booking_day, envelope_.booking_day);
  if (ended && *ended != envelope_.booking_day && !rows.find<closes::Close>(*ended))
    alarm(AlarmKind::close_missing, fmt::format("The close of {} did not come.", to_text(*ended)));

  const auto* close = event.get_if<closes::DayClosed>();
  if (!close) return;
  const bool agrees = *close == closes::close_of(rows, close->day, position_);
  tables.add_close(envelope_, *close, agrees);
  if (agrees) return;
  alarm(AlarmKind::close_differs,
        fmt::format("The signed close of {} is not what the events that came add up to.",
                    to_text(close->day)));
}

void Replica::settle(History& history, bool has_backlog) {
  if (position_ - history.saved >= (has_backlog ? longest_tail : usual_tail)) save(history);
}

void Replica::save(History& history) {
  pages_->save(*rows_);
  history.saved = position_;
  ++history.generation;
  start_from(history);
}

void Replica::rebuild(History& history) {
  Tables(database_, store_).clear();
  database_.run("DELETE FROM baize_core.pages WHERE store_id = $1", store_.id);
  history.saved = 0;
  history.booking_day.reset();
  history.is_stale = false;
  ++history.generation;
  start_from(history);
  each_stored(database_, store_.id, 1, history.position, [&](Position, Items items) {
    take(history, items);
    settle(history, true);
  });
  settle(history, false);
}

}  // namespace baize::core
