#include "replay/search.h"

#include <algorithm>

#include "engine/store/views.h"
#include "replay/marks.h"
#include "replay/past.h"
#include "replay/story.h"

namespace baize {
namespace {

constexpr std::size_t most_examined = 100'000;
constexpr std::size_t candidates_at_once = 1024;

struct Found {
  std::vector<Draft> events;
  std::optional<Position> next;
};

/// Walks the candidates that the index offers for the narrowest filter, and checks every filter
/// on each. The events since the last snapshot have no index on disk, and are all candidates.
class Search {
 public:
  Search(const Archive& archive, const EventFilter& filter)
      : archive_(archive),
        filter_(filter),
        query_(filter.query),
        backwards_(query_.order == audit::Order::newest),
        indexed_(archive.views->snapshot_at(archive.position).position),
        first_(query_.after.value_or(0) + 1),
        last_(std::min(query_.before.value_or(INT64_MAX) - 1, archive.position)),
        terms_(narrowest_terms()) {}

  Found run() {
    EventReader log(archive_.log, archive_.catalogue);
    Found found;
    std::size_t examined = 0;
    for (Position passed = 0; first_ <= last_;) {
      for (const Position position : take_candidates()) {
        const Event event = log.at(position);
        const bool wanted = filter_.matches(event);
        if (examined++ == most_examined || (wanted && std::ssize(found.events) == query_.limit)) {
          found.next = passed;
          return found;
        }
        if (wanted) found.events.push_back({event.envelope, Value::copy_of(event.body)});
        passed = position;
      }
    }
    return found;
  }

  void visit_all(const std::function<void(const Event&)>& visit) {
    for (EventReader log(archive_.log, archive_.catalogue); first_ <= last_;) {
      for (const Position position : take_candidates()) {
        if (const Event event = log.at(position); filter_.matches(event)) visit(event);
      }
    }
  }

 private:
  [[nodiscard]] std::optional<std::vector<Term>> narrowest_terms() const {
    if (query_.about) return std::vector{Term{Facet::about, query_.about->bits}};
    if (query_.day) return std::vector{Term::of(Facet::day, *query_.day)};
    if (query_.mark) return marked_kinds();
    if (query_.from && query_.to) return dates();
    if (query_.from_day && query_.to_day) return days();
    if (filter_.account) return std::vector{Term::of(*filter_.account)};
    if (filter_.kind) return std::vector{Term{Facet::kind, filter_.kind->event}};
    if (query_.actor_id) return std::vector{Term{Facet::actor, query_.actor_id->bits}};
    if (query_.from || query_.to) return dates();
    if (query_.from_day || query_.to_day) return days();
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Term> marked_kinds() const {
    std::vector<Term> terms;
    for (const Type* kind : kinds_marked(*query_.mark)) terms.push_back({Facet::kind, kind->event});
    return terms;
  }

  [[nodiscard]] std::vector<Term> days() const {
    return terms_between(Facet::day, query_.from_day, query_.to_day);
  }

  [[nodiscard]] std::vector<Term> dates() const {
    const auto date = [](std::optional<Instant> time) {
      return time ? std::optional(utc_day(*time)) : std::nullopt;
    };
    return terms_between(Facet::utc_date, date(query_.from), date(query_.to));
  }

  [[nodiscard]] std::vector<Term> terms_between(Facet facet, std::optional<Day> first,
                                                std::optional<Day> last) const {
    return archive_.views->terms(Term::of(facet, first.value_or(Day{INT32_MIN})),
                                 Term::of(facet, last.value_or(Day{INT32_MAX})));
  }

  /// The next candidates in the order asked for, which are taken out of [first_, last_].
  std::vector<Position> take_candidates() {
    const Position indexed = terms_ ? indexed_ : 0;
    const bool by_index = (backwards_ ? last_ : first_) <= indexed;
    const Position first = by_index ? first_ : std::max(first_, indexed + 1);
    const Position last = by_index ? std::min(last_, indexed) : last_;
    auto positions = by_index ? look_up(first, last) : count_off(first, last);

    const bool whole = positions.size() < candidates_at_once;
    if (backwards_) {
      last_ = (whole ? first : positions.back()) - 1;
    } else {
      first_ = (whole ? last : positions.back()) + 1;
    }
    return positions;
  }

  [[nodiscard]] std::vector<Position> count_off(Position first, Position last) const {
    std::vector<Position> positions;
    for (Position step = 0; step <= last - first && positions.size() < candidates_at_once; ++step) {
      positions.push_back(backwards_ ? last - step : first + step);
    }
    return positions;
  }

  [[nodiscard]] std::vector<Position> look_up(Position first, Position last) const {
    std::vector<Position> positions;
    const Position introduced = query_.about ? position_of(*query_.about) : 0;
    if (first <= introduced && introduced <= last) positions.push_back(introduced);
    for (const Term term : *terms_) {
      for (const auto& entry :
           archive_.views->entries(term, first, last, backwards_, candidates_at_once)) {
        positions.push_back(entry.position);
      }
    }
    std::ranges::sort(positions);
    if (backwards_) std::ranges::reverse(positions);
    positions.resize(std::min(positions.size(), candidates_at_once));
    return positions;
  }

  const Archive& archive_;
  const EventFilter& filter_;
  const audit::ListEvents& query_;
  bool backwards_;
  Position indexed_;
  Position first_;
  Position last_;
  std::optional<std::vector<Term>> terms_;
};

}  // namespace

void each_match(const Archive& archive, const EventFilter& filter,
                const std::function<void(const Event&)>& visit) {
  Search(archive, filter).visit_all(visit);
}

void list_events(Engine& engine, EventFilter filter, Engine::Respond respond) {
  auto found = std::make_shared<Found>();
  auto search = [found, filter = std::move(filter)](const Archive& archive) {
    *found = Search(archive, filter).run();
    return Answer{.position = archive.position};
  };
  // Names come from the live rows, so the telling is done back on the loop's thread.
  auto tell_all = [found, &catalogue = engine.catalogue()](const Reading& at) -> Outcome<Value> {
    audit::EventPage page{.next = found->next};
    const Glossary glossary = glossary_of(catalogue, at.rows, at.secrets);
    for (const Draft& event : found->events)
      page.events.push_back(tell({event.envelope, event.event.ref()}, glossary));
    return Value::of(std::move(page));
  };
  consult_archive(
      engine, std::move(search),
      [&engine, tell_all, respond = std::move(respond)](Answer searched) mutable {
        if (!searched.replies) return respond(std::move(searched));
        engine.read({}, tell_all,
                    [seen = searched.position, respond = std::move(respond)](Answer told) mutable {
                      respond({std::move(told.replies), seen});
                    });
      });
}

}  // namespace baize
