#pragma once

#include <string_view>
#include <vector>

#include "events/postings.h"
#include "projections/reading.h"

namespace baize {

class Catalogue;

/// An event that has been decided and not yet committed.
struct Draft {
  Envelope envelope;
  Value event;
};

struct Authority {
  /// May refund, void, comp and override a house rule.
  bool is_a_managers = false;
  /// The manager who lent theirs for this one command.
  std::optional<ActorId> approved_by;
};

/// What a command needs from beyond these books. A rule that finds no answer here leaves its
/// question and refuses; whoever submitted it may then fetch the answer and submit it again.
struct Enquiries {
  std::vector<Value> answers;
  Value question;
};

/// Where, when and by whom a command is run.
struct Occasion {
  std::int64_t origin = 0;
  ActorId actor_id;
  VenueId venue_id;
  Instant at;
  Day day;
  Instant recorded_at;
  Day booking_day;
  Authority authority;
  /// What the machine's clock shows, while the books do not believe it.
  std::optional<Instant> disputed_time;
  /// Null when there is nobody to ask.
  Enquiries* enquiries = nullptr;
};

/// The log, as far as a rule may read it.
class History {
 public:
  virtual ~History() = default;

  /// The events of the command that begins at this position, if one does.
  [[nodiscard]] virtual std::vector<Draft> events_of(Position action) = 0;
};

/// All that a rule may know and do. What it records is reduced at once into a private overlay, so
/// the next line, the next rule it calls and its reply all see it; on a refusal the overlay is
/// thrown away.
class Context : public Reading {
 public:
  struct Workings {
    const Catalogue& catalogue;
    Rows& rows;
    Sealer& sealer;
    Memo& memo;
    History& history;
    /// Events are added here. The first follows `committed`.
    std::vector<Draft>& drafts;
    Position committed;
  };

  Context(const Workings& workings, const Occasion& occasion);

  /// The postings must sum to zero.
  template <class Event>
  void record(Event event, Postings postings = {}) {
    record_value(Value::of(std::move(event)), std::move(postings));
  }

  /// For something that the next event introduces.
  template <class Id>
  Id new_id() {
    return id_cast<Id>(make_id(occasion_.origin, next_position(), serial_++));
  }

  template <class Kind>
  Sealed seal(Id<Kind> person, std::string_view text) {
    return workings_.sealer.seal(id_cast(person), text);
  }

  /// The venue's business day.
  [[nodiscard]] Day today() const { return occasion_.day; }
  [[nodiscard]] std::int64_t origin() const { return occasion_.origin; }
  [[nodiscard]] const Catalogue& catalogue() const { return workings_.catalogue; }

  [[nodiscard]] History& history() const { return workings_.history; }
  [[nodiscard]] Enquiries* enquiries() const { return occasion_.enquiries; }
  [[nodiscard]] ActorId actor_id() const { return occasion_.actor_id; }
  [[nodiscard]] bool by_manager() const { return occasion_.authority.is_a_managers; }
  [[nodiscard]] std::optional<ActorId> approved_by() const {
    return occasion_.authority.approved_by;
  }
  /// Later than `now` only for a deadline that fell due while the server was down.
  [[nodiscard]] Instant present() const { return occasion_.recorded_at; }
  [[nodiscard]] std::optional<Instant> disputed_time() const { return occasion_.disputed_time; }

  /// The position of the event that will be recorded next.
  [[nodiscard]] Position next_position() const {
    return workings_.committed + std::ssize(workings_.drafts) + 1;
  }
  /// What to undo to take this command back, once it has recorded something.
  [[nodiscard]] std::optional<Position> action() const {
    return next_position() > first_position_ ? std::optional(first_position_) : std::nullopt;
  }

  /// Lets every area record what follows from the events so far.
  void carry_on();

  /// For imports and late entries: the events that follow happened at this time, on this business
  /// day. They are still recorded now.
  void happened(Instant at, Day day);
  /// For a command about the whole organisation: the events that follow belong to this venue.
  void go_to(VenueId venue) { venue_id = occasion_.venue_id = venue; }

 private:
  void record_value(Value event, Postings postings);

  Workings workings_;
  Occasion occasion_;
  Position first_position_;
  int serial_ = 0;
};

}  // namespace baize
