#include "events/csv_writer.h"

#include "events/currencies.h"
#include "events/json_writer.h"
#include "events/text.h"

namespace baize {
namespace {

/// Folding drops the spaces that some spreadsheets skip, and narrows the full-width signs that
/// others accept.
bool could_be_formula(std::string_view text) {
  return folded(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r\n") == 0;
}

std::string cell_of(const Field& field, const void* row, const Secrets& secrets,
                    const Currency& currency) {
  const void* value = field.in(row);
  if (!value) return "";
  std::string cell;
  if (field.many || field.kind == Kind::record) {
    write_json(cell, field, row, &secrets);
    return csv_text(cell);
  }
  switch (field.kind) {
    case Kind::text:
      return csv_text(*static_cast<const std::string*>(value));
    case Kind::sealed:
      return csv_text(secrets.name(*static_cast<const Sealed*>(value)));
    case Kind::money:
      return to_plain_text(Money{field.load(value)}, currency);
    default:
      write_json(cell, field, row, nullptr);
      std::erase(cell, '"');
      return cell;
  }
}

/// A row with a `currency` counts in that. Where it is optional and absent, in whole numbers.
Currency currency_in(Ref row, const Currency& usual) {
  const Field* field = row.type->field("currency");
  if (!field) return usual;
  const auto* code = static_cast<const std::string*>(field->in(row.object));
  return field->maybe ? written_as(code ? *code : "") : find_currency(*code).value_or(usual);
}

template <class Cell>
std::string line_of(const Type& type, Cell cell) {
  std::string line;
  const char* separator = "";
  for (const Field& field : type.fields) {
    line.append(std::exchange(separator, ",")).append(cell(field));
  }
  return line + "\r\n";
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = could_be_formula(text) ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string csv_header(const Type& type) {
  return line_of(type, [](const Field& field) { return field.name; });
}

std::string csv_line(Ref row, const Secrets& secrets, const Currency& currency) {
  const Currency own = currency_in(row, currency);
  return line_of(*row.type,
                 [&](const Field& field) { return cell_of(field, row.object, secrets, own); });
}

std::string to_csv(const Field& list, const void* owner, const Secrets& secrets,
                   const Currency& currency) {
  std::string out = std::string(byte_order_mark) + csv_header(*list.record);
  list.each(owner,
            [&](const void* row) { out += csv_line({*list.record, row}, secrets, currency); });
  return out;
}

}  // namespace baize
