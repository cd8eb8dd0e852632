#include <algorithm>
#include <map>

#include "replay/marks.h"
#include "replay/nights/nights.h"
#include "replay/search.h"
#include "replay/story.h"

namespace baize::nights {
namespace {

constexpr int most_days = 366;

}  // namespace

Outcome<MarksReport> report_marks(const Study& books, const ReportMarks& query) {
  if (query.to < query.from) return invalid("to", Cause::not_allowed);
  if (query.to.number - query.from.number >= most_days) return limit_reached("days", most_days);

  std::map<std::pair<ActorId, audit::Mark>, MarkTotal> totals;
  for (const Choice& choice : audit::Mark_choices.values) {
    const auto mark = static_cast<audit::Mark>(choice.value);
    const EventFilter filter{{.mark = mark, .from_day = query.from, .to_day = query.to},
                             {books.venue_id}};
    each_match(books, filter, [&](const Event& event) {
      const Marked marked = *mark_of(event.body);
      MarkTotal& total = totals[{event.envelope.actor_id, mark}];
      ++total.count;
      total.amount += marked.amount;
      total.approved += marked.approved ? 1 : 0;
    });
  }

  const auto rows = books.rows();
  const Glossary glossary = glossary_of(books.catalogue, *rows, books.secrets);
  MarksReport report;
  for (auto& [key, total] : totals) {
    const auto [actor, mark] = key;
    if (!actor.is_nobody()) total.actor_id = actor;
    total.actor = glossary.label("Actor", id_cast(actor)).value_or("");
    total.mark = mark;
    report.rows.push_back(total);
  }
  std::ranges::stable_sort(report.rows, {}, &MarkTotal::actor);
  return report;
}

}  // namespace baize::nights
