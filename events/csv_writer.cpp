#include "events/csv_writer.h"

#include "events/json_writer.h"
#include "events/text.h"

namespace baize {
namespace {

/// Folding drops the spaces that some spreadsheets skip, and narrows the full-width signs that
/// others accept.
bool could_be_formula(std::string_view text) {
  return folded(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r\n") == 0;
}

/// Always quoted, since a spreadsheet may also split at a semicolon or a tab.
std::string text_cell(std::string_view text) {
  std::string cell = could_be_formula(text) ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string cell_of(const Field& field, const void* row, const Secrets& secrets,
                    const Currency& currency) {
  const void* value = field.in(row);
  if (!value) return "";
  std::string cell;
  switch (field.kind) {
    case Kind::text:
      return text_cell(*static_cast<const std::string*>(value));
    case Kind::sealed:
      return text_cell(secrets.name(*static_cast<const Sealed*>(value)));
    case Kind::money:
      cell = to_text(Money{field.load(value)}, currency);
      std::erase(cell, ',');
      return cell;
    default:
      write_json(cell, field, row, nullptr);
      std::erase(cell, '"');
      return cell;
  }
}

}  // namespace

std::string to_csv(const Field& list, const void* owner, const Secrets& secrets,
                   const Currency& currency) {
  std::string out = "\xef\xbb\xbf";
  const auto write_line = [&](const auto& cell) {
    const char* separator = "";
    for (const Field& field : list.record->fields) {
      out.append(std::exchange(separator, ",")).append(cell(field));
    }
    out += "\r\n";
  };
  write_line([](const Field& field) { return field.name; });
  list.each(owner, [&](const void* row) {
    write_line([&](const Field& field) { return cell_of(field, row, secrets, currency); });
  });
  return out;
}

}  // namespace baize
