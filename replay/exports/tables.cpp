#include <algorithm>

#include "engine/base64.h"
#include "events/csv_writer.h"
#include "events/postings.h"
#include "projections/organisation/organisation.h"
#include "replay/exports/exports.h"

namespace baize::exports {
namespace {

constexpr std::size_t rows_in_a_chunk = 5000;

KeyRange all_of(const Type& type) { return {RowKey::of(type.row), RowKey::last_of(type.row)}; }

}  // namespace

Outcome<Tables> list_tables(const Study& books, const ListTables&) {
  const auto rows = books.rows();
  Tables tables{books.position};
  for (const Type* type : books.catalogue.rows()) {
    if (!rows->keys(*type, all_of(*type), 1).empty()) tables.names.push_back(type->full_name());
  }
  return tables;
}

Outcome<Chunk> export_table(const Study& books, const ExportTable& query) {
  const auto types = books.catalogue.rows();
  const auto found = std::ranges::find(types, query.name, &Type::full_name);
  if (found == types.end()) return not_found("name");
  const Type& type = **found;
  const auto cursor = Cursor::of(books, query.until, query.after);
  if (!cursor) return refusal_of(cursor);

  Chunk chunk;
  KeyRange range = all_of(type);
  if (cursor->mark.empty()) {
    chunk.text = std::string(byte_order_mark) + csv_header(type);
  } else {
    const std::string last = from_base64(cursor->mark).value_or("");
    if (last.size() != RowKey::size) return invalid("after", Cause::not_allowed);
    range.first = std::max(range.first, RowKey::from_bytes(last.data()).next());
  }
  const auto rows = books.pasts->at(cursor->until);
  const Currency money = organisation::currency_of(*rows);
  const auto keys = rows->keys(type, range, rows_in_a_chunk);
  for (const RowKey& key : keys) {
    const Ref row{type, rows->lookup(type, key)};
    const auto* balance = row.get_if<Balance>();
    const Currency own = balance ? counted_in(balance->unit, money) : money;
    // A feed's rows are in many currencies, so they stay in minor units.
    chunk.text += csv_line(row, books.secrets, type.area == "feed" ? Currency{"", 0} : own);
  }
  if (keys.size() == rows_in_a_chunk) {
    std::string last;
    keys.back().append_to(last);
    chunk.next = cursor->at(to_base64(last));
  }
  return chunk;
}

}  // namespace baize::exports
