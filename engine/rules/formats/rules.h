#pragma once

#include "engine/rules/context.h"
#include "projections/formats/formats.h"

namespace baize::formats {

Outcome<Part> add_part(Context& at, const AddPart& command);
Outcome<Part> change_part(Context& at, const ChangePart& command);
Outcome<Part> remove_part(Context& at, const RemovePart& command);
Outcome<Template> add_template(Context& at, const AddTemplate& command);
Outcome<Template> change_template(Context& at, const ChangeTemplate& command);
Outcome<Template> remove_template(Context& at, const RemoveTemplate& command);
Outcome<Season> add_season(Context& at, const AddSeason& command);
Outcome<Season> change_season(Context& at, const ChangeSeason& command);

/// A query, posted because a payout table does not fit in an address.
Outcome<Ladder> try_prizes(Context& at, const PreviewPrizes& command);

/// Calls `visit` with each of the five parts of two things that have them, in pairs.
template <class One, class Other, class Visit>
void each_part(One& one, Other& other, Visit visit) {
  visit(one.blinds, other.blinds);
  visit(one.chips, other.chips);
  visit(one.pricing, other.pricing);
  visit(one.prizes, other.prizes);
  visit(one.points, other.points);
}

/// Copies over the parts that `from` has, and refuses the first that is unsound.
template <class To, class From>
Outcome<void> take_parts(To& to, const From& from) {
  Outcome<void> sound;
  each_part(to, from, [&](auto& part, const auto& given) {
    if (!given || !sound) return;
    sound = check(*given);
    part = *given;
  });
  return sound;
}

}  // namespace baize::formats
