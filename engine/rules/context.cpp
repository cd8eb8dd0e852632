#include "engine/rules/context.h"

#include "engine/catalogue.h"

namespace baize {

Context::Context(const Workings& workings, const Occasion& occasion)
    : Reading{workings.rows, workings.sealer, workings.memo, occasion.at, occasion.venue_id},
      workings_(workings),
      occasion_(occasion),
      first_position_(next_position()) {}

void Context::happened(Instant at, Day day) {
  occasion_.at = at;
  occasion_.day = day;
}

void Context::carry_on() {
  for (const Area& area : workings_.catalogue.areas()) {
    if (area.carry_on) area.carry_on(*this);
  }
}

void Context::record_value(Value event, Postings postings) {
  ensure(are_balanced(postings), "an event's postings do not sum to zero");
  Envelope envelope{.position = next_position(),
                    .kind = event.type().event,
                    .venue_id = occasion_.venue_id,
                    .actor_id = occasion_.actor_id,
                    .command = first_position_,
                    .at = occasion_.at,
                    .day = occasion_.day,
                    .recorded_at = occasion_.recorded_at,
                    .booking_day = occasion_.booking_day,
                    .postings = std::move(postings)};
  workings_.catalogue.apply(workings_.rows, envelope, event.ref());
  workings_.drafts.push_back({std::move(envelope), std::move(event)});
  serial_ = 0;
}

}  // namespace baize
