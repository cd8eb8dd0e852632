#pragma once

#include "replay/study.h"
#include "schemas/exports_api.h"

namespace baize::exports {

/// A chunk ends with the event or row that takes it past this many bytes.
inline constexpr std::size_t chunk_size = 2 << 20;

/// Where an export has got to: the last position that it covers, and its own mark.
struct Cursor {
  /// For the first chunk, the mark is empty.
  static Outcome<Cursor> of(const Study& books, std::optional<Position> until,
                            const std::optional<std::string>& after);

  [[nodiscard]] std::string at(std::string_view next_mark) const;

  Position until = 0;
  std::string mark;
};

/// Adds each event's text to a chunk that begins with `opening` if it is the first.
Outcome<Chunk> chunk_of_events(const Study& books, const Cursor& cursor, std::string opening,
                               const std::function<std::string(const Event&)>& text_of);

// chunks.cpp
Outcome<Chunk> export_events(const Study& books, const ExportEvents& query);

// journal.cpp
Outcome<Chunk> export_journal(const Study& books, const ExportJournal& query);

// tables.cpp
Outcome<Tables> list_tables(const Study& books, const ListTables& query);
Outcome<Chunk> export_table(const Study& books, const ExportTable& query);

// player.cpp
Outcome<Chunk> export_player(const Study& books, const ExportPlayer& query);

// bundle_writer.cpp
Outcome<Chunk> export_night(const Study& books, const ExportNight& query);

}  // namespace baize::exports
