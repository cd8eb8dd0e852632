#include <algorithm>

#include "replay/marks.h"
#include "replay/nights/nights.h"
#include "replay/past.h"
#include "replay/search.h"

namespace baize::nights {
namespace {

constexpr std::size_t most_moments = 10'000;

Position end_of_commit(EventReader& log, Position position) {
  while (!log.envelope_at(position).ends_commit) ++position;
  return position;
}

void thin_out(std::vector<Moment>& moments) {
  if (moments.size() <= most_moments) return;
  const std::size_t stride = (moments.size() / most_moments) + 1;
  std::vector<Moment> kept;
  for (std::size_t index = 0; index < moments.size(); ++index) {
    const bool is_last = index + 1 == moments.size();
    if (index % stride == 0 || is_last || !moments[index].marks.empty())
      kept.push_back(std::move(moments[index]));
  }
  moments = std::move(kept);
}

}  // namespace

Outcome<Night> show_night(const Study& books, const ShowNight& query) {
  Night night{query.day};
  EventReader log = books.events();
  each_match(books, {{.day = query.day}, {books.venue_id}}, [&](const Event& event) {
    const Envelope& envelope = event.envelope;
    if (event.body.type == &closes::DayClosed::schema) return;
    if (night.events++ == 0) {
      if (const Position before = commit_at_or_before(log, envelope.position - 1))
        night.opening = before;
    }
    if (night.moments.empty() || night.moments.back().position < envelope.position) {
      night.moments.push_back(
          {envelope.ends_commit ? envelope.position : end_of_commit(log, envelope.position),
           envelope.at,
           {},
           envelope.recorded_at});
    }
    auto& marks = night.moments.back().marks;
    const auto marked = mark_of(event.body);
    if (marked && std::ranges::count(marks, marked->mark) == 0) marks.push_back(marked->mark);
  });
  thin_out(night.moments);
  const auto rows = books.rows();
  if (const auto* close = rows->find<closes::Close>(query.day)) night.closed_at = close->position;
  return night;
}

}  // namespace baize::nights
