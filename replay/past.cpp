#include "replay/past.h"

#include "engine/store/pasts.h"

namespace baize {
namespace {

/// The last position recorded at or before a time. Recorded time goes back only where the clock was
/// set back, and a time that came twice means the second.
Position position_at(EventReader& log, const Archive& archive, Instant time) {
  Position reached = 0;
  Position beyond = archive.position + 1;
  for (auto rewind = archive.rewinds.rbegin(); rewind != archive.rewinds.rend() && reached == 0;
       ++rewind) {
    (rewind->time <= time ? reached : beyond) = log.end_of_commit(rewind->position);
  }
  while (reached + 1 < beyond) {
    const Position middle = reached + ((beyond - reached) / 2);
    (log.envelope_at(middle).recorded_at <= time ? reached : beyond) = middle;
  }
  return reached;
}

Answer run_in_the_past(const Archive& archive, Moment moment, VenueId venue, const Query& query) {
  EventReader log(archive.log, archive.catalogue);
  const auto* time = std::get_if<Instant>(&moment);
  Position until = time ? position_at(log, archive, *time) : std::get<Position>(moment);
  if (until > archive.position) {
    return {invalid("as_of", Cause::too_large, archive.position), archive.position};
  }
  until = commit_at_or_before(log, until);
  if (until == 0) return {not_found("as_of"), 0};
  const Instant now = time ? *time : log.envelope_at(until).recorded_at;

  const auto rows = archive.pasts->at(until);
  Memo memo;
  return {as_replies(query({*rows, archive.secrets, memo, now, venue})), until};
}

}  // namespace

Position commit_at_or_before(EventReader& log, Position position) {
  while (position > 0 && !log.envelope_at(position).ends_commit) --position;
  return position;
}

void read_past(Engine& engine, Moment moment, VenueId venue, Query query, Engine::Respond respond) {
  consult_archive(
      engine,
      [moment, venue, query = std::move(query)](const Archive& archive) {
        return run_in_the_past(archive, moment, venue, query);
      },
      std::move(respond));
}

void consult_archive(Engine& engine, absl::AnyInvocable<Answer(const Archive&)> work,
                     Engine::Respond respond) {
  engine.when_durable(
      [&engine, work = std::move(work), respond = std::move(respond)](bool durable) mutable {
        if (!durable || engine.studies().is_full()) {
          return respond({refuse(Refusal::overloaded), engine.durable()});
        }
        engine.studies().join([archive = engine.archive(), work = std::move(work),
                               respond = std::move(respond)]() mutable -> Task {
          Answer answer{.position = archive.position};
          try {
            answer = work(archive);
          } catch (const std::exception& error) {
            answer.replies = refusal_for(error);
          }
          return [answer = std::move(answer), respond = std::move(respond)]() mutable {
            respond(std::move(answer));
          };
        });
      });
}

}  // namespace baize
