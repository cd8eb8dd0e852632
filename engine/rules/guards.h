#pragma once

// What the rules of several areas ask, and do, in the same way.

#include <optional>
#include <string>

#include "engine/rules/context.h"
#include "schemas/chain.h"
#include "schemas/players.h"

namespace baize {

/// Its `details.field` tells a client that a manager's PIN would do.
inline Outcome<void> needs_manager(const Context& at) {
  if (!at.by_manager()) return refuse(Refusal::forbidden, {.field = "Baize-Approval"});
  return {};
}

/// Refuses what head office has set for every venue.
template <class Kind>
Outcome<void> is_ours_to_change(const Reading& at, Id<Kind> id) {
  if (at.rows.find<chain::Standard>(id_cast(id))) return refuse(Refusal::set_by_head_office);
  return {};
}

/// For a reason or a reference, which may be about someone: under their key while they have one,
/// or else the venue's.
inline Sealed seal_remark(Context& at, std::optional<PlayerId> about, std::string_view text) {
  const bool has_key = about && !at.rows.find<Erased>(id_cast(*about));
  return has_key ? at.seal(*about, text) : at.seal(at.venue_id, text);
}

/// The same, for one that may be missing or empty.
inline std::optional<Sealed> seal_note(Context& at, std::optional<PlayerId> about,
                                       const std::optional<std::string>& text) {
  return text && !text->empty() ? std::optional(seal_remark(at, about, *text)) : std::nullopt;
}

/// A field that a request leaves out stays as it was.
template <class Field, class Given>
void change(Field& field, const std::optional<Given>& given) {
  if (given) field = *given;
}

template <class Field>
void change(std::optional<Field>& field, const std::optional<Field>& given) {
  if (given) field = given;
}

/// The same, where giving zero takes the field away.
template <class Field>
void change_or_clear(std::optional<Field>& field, const std::optional<Field>& given) {
  if (given) field = *given == Field{} ? std::nullopt : given;
}

/// A reply, with what to undo to take its command back.
template <class View>
View with_action(const Context& at, View view) {
  view.action = at.action();
  return view;
}

/// Refuses a row past the most that a range may hold.
template <class Row>
Outcome<void> has_room(const Reading& at, const Range<Row>& range, std::string_view what,
                       std::int64_t most) {
  if (std::ssize(at.rows.keys(Row::schema, range.keys, most)) >= most)
    return limit_reached(what, most);
  return {};
}

}  // namespace baize
