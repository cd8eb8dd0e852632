#include "engine/rules/undo.h"

#include <algorithm>

#include "engine/catalogue.h"

namespace baize {

Outcome<Undone> undo(Context& at, const Undo& command) {
  auto events = at.history().events_of(command.action);
  if (events.empty() || events.front().envelope.venue_id != at.venue_id) return not_found("action");
  if (at.rows.find<Undone>(command.action)) return refuse(Refusal::already_undone);
  const auto reversal_of = [&](const Draft& done) {
    return at.catalogue().reversal(done.event.type());
  };
  if (!std::ranges::all_of(events, reversal_of)) return refuse(Refusal::cannot_undo);
  std::erase_if(events, [&](const Draft& done) { return !reversal_of(done)->run; });
  if (events.empty()) return refuse(Refusal::cannot_undo);

  at.record(ActionUndone{command.action});
  const Position first_correction = at.next_position();
  std::ranges::reverse(events);
  for (const Draft& done : events) {
    const auto taken_back = reversal_of(done)->run(at, done.envelope, done.event.get());
    if (!taken_back) return refusal_of(taken_back);
  }
  if (at.next_position() == first_correction) return refuse(Refusal::action_overtaken);
  at.carry_on();
  return at.rows.get<Undone>(command.action);
}

}  // namespace baize
