#include <fmt/core.h>

#include "events/json_writer.h"
#include "events/text.h"
#include "replay/exports/exports.h"
#include "replay/past.h"
#include "replay/story.h"

namespace baize::exports {
namespace {

/// Where few events give any text, a chunk still comes soon.
constexpr Position most_events_in_a_chunk = 200'000;

}  // namespace

Outcome<Cursor> Cursor::of(const Study& books, std::optional<Position> until,
                           const std::optional<std::string>& after) {
  Cursor cursor{until.value_or(books.position)};
  if (after) {
    const auto parts = split(*after, '-');
    const auto end =
        parts.size() == 2 && !parts[1].empty() ? parse_integer(parts[0]) : std::nullopt;
    if (!end) return invalid("after", Cause::not_allowed);
    cursor = {*end, std::string(parts[1])};
  }
  if (cursor.until > books.position) return invalid("until", Cause::too_large, books.position);
  EventReader log = books.events();
  cursor.until = commit_at_or_before(log, cursor.until);
  if (cursor.until <= 0) return not_found("until");
  return cursor;
}

std::string Cursor::at(std::string_view next_mark) const {
  return fmt::format("{}-{}", until, next_mark);
}

Outcome<Chunk> chunk_of_events(const Study& books, const Cursor& cursor, std::string opening,
                               const std::function<std::string(const Event&)>& text_of) {
  const auto done = cursor.mark.empty() ? 0 : parse_integer(cursor.mark);
  if (!done || *done > cursor.until) return invalid("after", Cause::not_allowed);
  Chunk chunk{*done == 0 ? std::move(opening) : ""};
  EventReader log = books.events();
  for (Position position = *done + 1; position <= cursor.until && !chunk.next; ++position) {
    chunk.text += text_of(log.at(position));
    const bool is_full =
        chunk.text.size() >= chunk_size || position - *done == most_events_in_a_chunk;
    if (is_full && position < cursor.until) chunk.next = cursor.at(std::to_string(position));
  }
  return chunk;
}

Outcome<Chunk> export_events(const Study& books, const ExportEvents& query) {
  return Cursor::of(books, query.until, query.after).and_then([&](const Cursor& cursor) {
    const auto rows = books.pasts->at(cursor.until);
    const Glossary glossary = glossary_of(books.catalogue, *rows, books.secrets);
    return chunk_of_events(books, cursor, "", [&](const Event& event) {
      return to_json(tell(event, glossary)) + "\n";
    });
  });
}

}  // namespace baize::exports
