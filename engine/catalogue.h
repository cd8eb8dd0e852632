#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"
#include "projections/rows.h"

namespace baize {

using PlayerId = Id<struct PlayerKind>;

class Audit;
class Context;

struct EventType {
  const Type* type = nullptr;
  void (*reduce)(Rows& rows, const Stamp& stamp, const void* event) = nullptr;
};

/// Puts a name to the ids of one kind, as a schema's `ref` spells it.
struct Labeller {
  std::string_view kind;
  std::optional<std::string> (*label)(const RowSource& rows, const Secrets& secrets, AnyId id);
};

/// What to do when a Deadline row with this `rule` falls due.
struct DeadlineRule {
  std::uint16_t number;
  void (*run)(Context& at, AnyId subject);
};

/// How an undo takes back one kind of event.
struct Reversal {
  const Type* event;
  /// Empty for an event that stands, such as a message that has gone out.
  std::function<Outcome<void>(Context& at, const Envelope& envelope, const void* event)> run;
};

template <class Event>
Reversal reversal(Outcome<void> (*take_back)(Context&, const Envelope&, const Event&)) {
  return {&Event::schema, [take_back](Context& at, const Envelope& envelope, const void* event) {
            return take_back(at, envelope, *static_cast<const Event*>(event));
          }};
}

template <class Event>
Reversal stands() {
  return {&Event::schema};
}

/// All that the engine and the tools know of an area.
struct Area {
  /// Raise it when a reducer changes what it writes, and the rows are rebuilt at the next start.
  int version = 1;
  std::vector<EventType> events;
  /// Other areas' events that it also reduces, after they have.
  std::vector<EventType> overheard;
  std::vector<const Type*> rows;
  std::vector<Labeller> labellers;
  std::vector<DeadlineRule> deadlines;
  /// A command can be undone when each of its events has one of these.
  std::vector<Reversal> reversals;
  /// Records whatever follows by itself from a change that was made elsewhere.
  void (*carry_on)(Context& at) = nullptr;
  /// Moves what the area holds for a duplicate to the player it was merged into.
  Outcome<void> (*merge_players)(Context& at, PlayerId player, PlayerId duplicate) = nullptr;
  /// Before a player is erased: refuses while the area has business with them. With `forfeit`, it
  /// takes back what was only ever a gift.
  Outcome<void> (*part_with)(Context& at, PlayerId player, bool forfeit) = nullptr;
  /// After a restore or a salvage.
  void (*after_fork)(Context& at) = nullptr;
  void (*audit)(Audit& audit) = nullptr;
};

template <class... Events>
std::vector<EventType> events_of(TypeList<Events...>) {
  return {{&Events::schema, [](Rows& rows, const Stamp& stamp, const void* event) {
             reduce(rows, stamp, *static_cast<const Events*>(event));
           }}...};
}

template <class... Row>
std::vector<const Type*> rows_of(TypeList<Row...>) {
  return {&Row::schema...};
}

class Catalogue {
 public:
  /// Throws when two events, or two rows, share a number.
  explicit Catalogue(std::vector<Area> areas);

  [[nodiscard]] std::span<const Area> areas() const { return areas_; }

  /// Null for a number or a name that this release does not know.
  [[nodiscard]] const Type* event(std::uint16_t number) const;
  [[nodiscard]] const Type* event(std::string_view full_name) const;
  [[nodiscard]] const Type* row(std::uint16_t number) const;
  /// Of every area.
  [[nodiscard]] std::vector<const Type*> rows() const;
  [[nodiscard]] const DeadlineRule& deadline_rule(std::uint16_t number) const;
  /// Null for an event that rules out undoing its command.
  [[nodiscard]] const Reversal* reversal(const Type& event) const;

  /// Runs the area's reducer and the journal's. Live, rebuilt and past rows all come from here.
  void apply(Rows& rows, const Envelope& envelope, Ref event) const;

  [[nodiscard]] std::optional<std::string> label(const RowSource& rows, const Secrets& secrets,
                                                 std::string_view kind, AnyId id) const;

  /// Differs between releases whose stored rows would differ.
  [[nodiscard]] const std::string& row_format() const { return row_format_; }

 private:
  std::vector<Area> areas_;
  std::vector<EventType> events_;     ///< By number.
  std::vector<EventType> overheard_;  ///< By number.
  std::vector<const Type*> rows_;     ///< By number.
  std::string row_format_;
};

/// The areas of the product.
std::vector<Area> all_areas();
const Catalogue& catalogue();

}  // namespace baize
