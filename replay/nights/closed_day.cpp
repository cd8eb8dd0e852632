#include <map>

#include "projections/closes/closes.h"
#include "replay/nights/nights.h"
#include "replay/proofs.h"
#include "replay/search.h"
#include "replay/story.h"

namespace baize::nights {
namespace {

constexpr std::size_t most_events_shown = 100;

}  // namespace

Outcome<closes::ClosedDay> show_close(const Study& books, const closes::ShowClose& query) {
  const auto rows = books.rows();
  const auto close = closes::find_close(*rows, query.day);
  if (!close) return refusal_of(close);
  const Glossary glossary = glossary_of(books.catalogue, *rows, books.secrets);
  closes::ClosedDay day{**close, checkpoint_at(books, (*close)->position)};

  std::map<std::pair<Ledger, Unit>, closes::Movement> movements;
  each_match(books, {{.day = query.day}}, [&](const Event& event) {
    const bool is_late = event.envelope.position > day.close.position;
    day.added += is_late ? 1 : 0;
    if (is_late && day.added_events.size() < most_events_shown)
      day.added_events.push_back(tell(event, glossary));
    for (const Posting& leg : event.envelope.postings) {
      auto& movement = movements[{leg.ledger, leg.unit}];
      (is_late ? movement.added_since : movement.as_closed) += leg.amount;
    }
  });
  for (auto& [key, movement] : movements) {
    movement.account = name_of(Account{key.first});
    movement.currency = currency_of(key.second, glossary.currency);
    day.rows.push_back(movement);
  }
  return day;
}

}  // namespace baize::nights
