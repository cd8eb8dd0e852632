#include <algorithm>

#include "engine/rules/formats/rules.h"
#include "engine/rules/guards.h"
#include "projections/formats/prizes.h"

namespace baize::formats {
namespace {

constexpr std::int64_t most_parts = 500;
constexpr std::int64_t most_templates = 200;
constexpr std::int64_t most_seasons = 500;

/// How many kinds of part both have.
int kinds_in_common(const Part& one, const Part& other) {
  int count = 0;
  each_part(one, other, [&](const auto& left, const auto& right) { count += left && right; });
  return count;
}

template <class Command>
Outcome<Part> save(Context& at, Part part, const Command& command) {
  if (const auto sound = take_parts(part, command); !sound) return refusal_of(sound);
  if (kinds_in_common(part, part) != 1) {
    return refuse(Refusal::invalid_request, {.field = "blinds", .cause = Cause::not_allowed},
                  "A part is exactly one of blinds, chips, pricing, prizes and points.");
  }
  at.record(PartSaved{part.name, part});
  return part;
}

Outcome<Template> save(Context& at, const Template& saved) {
  Part together;
  for (const PartId id : saved.part_ids) {
    const auto* part = at.rows.find<Part>(id);
    if (!part) return not_found("part_ids");
    if (kinds_in_common(together, *part) > 0) return invalid("part_ids", Cause::duplicate_field);
    if (const auto sound = take_parts(together, *part); !sound) return refusal_of(sound);
  }
  at.record(TemplateSaved{saved.name, saved});
  return saved;
}

Season save(Context& at, const Season& season) {
  at.record(SeasonSaved{season.name, season});
  return season;
}

}  // namespace

Outcome<Part> add_part(Context& at, const AddPart& command) {
  return has_room(at, under<Part>(), "parts", most_parts).and_then([&] {
    return save(at, {at.new_id<PartId>(), command.name}, command);
  });
}

Outcome<Part> change_part(Context& at, const ChangePart& command) {
  const auto* found = at.rows.find<Part>(command.part_id);
  if (!found) return not_found("part_id");
  Part part = *found;
  change(part.name, command.name);
  return save(at, part, command);
}

Outcome<Part> remove_part(Context& at, const RemovePart& command) {
  const auto* found = at.rows.find<Part>(command.part_id);
  if (!found) return not_found("part_id");
  for (const Template* user : at.rows.scan(under<Template>(), no_limit)) {
    if (std::ranges::count(user->part_ids, found->id) > 0) return refuse(Refusal::part_in_use);
  }
  Part part = *found;
  at.record(PartRemoved{part.id, part.name});
  return part;
}

Outcome<Template> add_template(Context& at, const AddTemplate& command) {
  return has_room(at, under<Template>(), "templates", most_templates).and_then([&] {
    return save(at, Template{at.new_id<TemplateId>(), command.name, command.part_ids,
                             command.play.value_or(Play{})});
  });
}

Outcome<Template> change_template(Context& at, const ChangeTemplate& command) {
  const auto* found = at.rows.find<Template>(command.template_id);
  if (!found) return not_found("template_id");
  Template changed = *found;
  change(changed.name, command.name);
  change(changed.part_ids, command.part_ids);
  change(changed.play, command.play);
  return save(at, changed);
}

Outcome<Template> remove_template(Context& at, const RemoveTemplate& command) {
  const auto* found = at.rows.find<Template>(command.template_id);
  if (!found) return not_found("template_id");
  Template removed = *found;
  at.record(TemplateRemoved{removed.id, removed.name});
  return removed;
}

Outcome<Season> add_season(Context& at, const AddSeason& command) {
  return has_room(at, under<Season>(), "seasons", most_seasons).map([&] {
    return save(at, Season{at.new_id<SeasonId>(), command.name, command.best_of});
  });
}

Outcome<Season> change_season(Context& at, const ChangeSeason& command) {
  const auto* found = at.rows.find<Season>(command.season_id);
  if (!found) return not_found("season_id");
  Season season = *found;
  change(season.name, command.name);
  change_or_clear(season.best_of, command.best_of);
  return save(at, season);
}

Outcome<Ladder> try_prizes(Context& at, const PreviewPrizes& command) {
  return preview_prizes(at, command);
}

}  // namespace baize::formats
