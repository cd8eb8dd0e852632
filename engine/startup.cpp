#include "engine/startup.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/logging.h"
#include "engine/machine/random.h"
#include "engine/machine/time.h"
#include "engine/rules/organisation/rules.h"
#include "engine/transaction.h"
#include "projections/organisation/organisation.h"

namespace baize {
namespace {

/// Zero is left to ids that no event introduces, and all ones to the unknown id.
std::int64_t new_origin() {
  return 1 + (random_value<std::uint32_t>() % ((1U << origin_bits) - 2));
}

void record_founding(const DataDirectory& directory, const organisation::Found& found) {
  Log log(directory);
  log.resume();
  Keyring keyring(directory / "keys");
  Projection projection(catalogue(), Views::create(directory, catalogue()));
  Memo memo;

  const Instant now = found.manual_clock ? Instant{} : real_time();
  const Day today = organisation::founding_day(found, now);
  Transaction transaction(
      {catalogue(), log, keyring, projection, memo},
      {.origin = new_origin(), .at = now, .day = today, .recorded_at = now, .booking_day = today});
  Context at = transaction.context();
  ensure(organisation::found(at, found).has_value(), "a checked founding was refused");

  log.append(*transaction.seal());
  log.flush();
  write_head(log.head_path(), log.head());
  transaction.commit();
  projection.flush();
  projection.views()->put_in_use(nullptr);
}

const timekeeping::Setting* last_setting(const RowSource& rows) {
  const auto settings = rows.scan(under<timekeeping::Setting>(), no_limit);
  return settings.empty() ? nullptr : settings.back();
}

void say_rebuilding(const StoreError& error) {
  logging::write(logging::Level::warning,
                 "views/ cannot be used, and is being rebuilt from the log",
                 {{"error", error.what()}});
}

std::unique_ptr<Projection> caught_up(std::shared_ptr<Views> views, const Log& log,
                                      const Engine::Options& options, Position span) {
  auto projection = std::make_unique<Projection>(*options.catalogue, std::move(views), span);
  projection->catch_up(log, log.last(), options.progress);
  std::ignore = projection->rows().get<organisation::Organisation>();
  return projection;
}

}  // namespace

Outcome<void> create_store(const std::string& path, const organisation::Found& found,
                           const std::function<void(const DataDirectory&)>& furnish) {
  if (auto sound = organisation::check(found); !sound) return sound;
  DataDirectory::create(path, [&](const DataDirectory& directory) {
    Log::create(directory);
    Keyring::create(directory / "keys");
    Signer::create(directory / "signing-key");
    record_founding(directory, found);
    if (furnish) furnish(directory);
  });
  return {};
}

organisation::Forked record_fork(const DataDirectory& directory, const Engine::Options& options) {
  organisation::Fork fork{.keyless_ids = Keyring(directory / "keys").destroyed()};
  Engine engine(directory, options);
  const auto parent = engine.rows().get<organisation::Organisation>();
  fork.position = engine.position();
  do {
    fork.origin = new_origin();
  } while (fork.origin == parent.origin);

  const Rule rule = rule_of("fork", organisation::fork);
  Submission forking{.venue_id = parent.venue_ids.front()};
  forking.commands.push_back({&rule, Value::of(std::move(fork))});
  std::optional<Answer> answer;
  engine.submit(std::move(forking), [&](Answer given) { answer = std::move(given); });
  engine.loop().run_until([&] { return answer.has_value(); });
  if (!answer->replies) throw StoreError(answer->replies.error().message);
  return answer->replies->front().as<organisation::Forked>();
}

std::unique_ptr<Projection> open_projection(const DataDirectory& directory, Log& log,
                                            const Engine::Options& options, bool is_full) {
  log.resume();
  const Position span = options.span.value_or(Projection::usual_span);
  std::shared_ptr<Views> stored;
  Bookmark bookmark;
  try {
    stored = Views::open(directory, *options.catalogue);
    if (stored) bookmark = stored->snapshot_at(INT64_MAX);
  } catch (const StoreError& error) {
    say_rebuilding(error);
  }
  if (bookmark.position > log.last()) {
    throw Damage(fmt::format("{} ends at position {}, but {} was made from {} events. If the loss "
                             "is known and accepted, delete views/",
                             directory / "log", log.last(), directory / "views", bookmark.position),
                 log.last() + 1);
  }

  if (bookmark.position > 0 && !options.rebuild &&
      EventReader(log, *options.catalogue).envelope_at(bookmark.position).salt == bookmark.salt) {
    try {
      return caught_up(stored, log, options, is_full ? INT64_MAX : span);
    } catch (const Damage& damage) {
      if (damage.position()) throw;  // It is the log that is damaged.
      say_rebuilding(damage);
    }
  }
  auto projection = caught_up(Views::create(directory, *options.catalogue), log, options, span);
  projection->flush();
  projection->views()->put_in_use(stored.get());
  return projection;
}

Instant time_left_by(const Log& log, const Catalogue& catalogue, const RowSource& rows) {
  EventReader events(log, catalogue);
  const auto* setting = last_setting(rows);
  if (setting && events.end_of_commit(setting->position) == log.last()) return setting->time;
  return events.envelope_at(log.last()).recorded_at;
}

Clock open_clock(const DataDirectory& directory, const RowSource& rows, Instant floor) {
  if (rows.get<organisation::Organisation>().manual_clock) return Clock::manual(directory);
  const auto* setting = last_setting(rows);
  return Clock::running(directory, floor, setting ? setting->position : 0);
}

void check_keys(const DataDirectory& directory, const Catalogue& catalogue, const RowSource& rows,
                const Secrets& keys) {
  if (rows.get<organisation::Organisation>().key_check != organisation::key_check(keys)) {
    throw Damage(directory / "keys" + " belongs to other books");
  }
  // Ids sort by age, so a copy of the file that is too old lacks the key of some table's last row.
  for (const Area& area : catalogue.areas()) {
    for (const Type* type : area.rows) {
      const KeyRange newest_first{RowKey::of(type->row), RowKey::last_of(type->row), true};
      if (std::ranges::count(type->fields, Kind::sealed, &Field::kind) == 0) continue;
      for (const RowKey& key : rows.keys(*type, newest_first, 1)) {
        visit_values({*type, rows.lookup(*type, key)}, Kind::sealed, [&](const Field&, auto* text) {
          std::ignore = keys.open(*static_cast<const Sealed*>(text));
        });
      }
    }
  }
}

}  // namespace baize
