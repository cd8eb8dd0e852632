#include <algorithm>

#include "events/text.h"
#include "projections/formats/formats.h"

namespace baize::formats {
namespace {

template <class Row>
std::vector<Row> by_name(const RowSource& rows) {
  auto all = copies(rows.scan(under<Row>(), no_limit));
  std::ranges::stable_sort(all, {}, [](const Row& row) { return folded(row.name); });
  return all;
}

}  // namespace

void reduce(Rows& rows, const Stamp&, const PartSaved& event) { rows.put(event.part); }
void reduce(Rows& rows, const Stamp&, const PartRemoved& event) { rows.erase<Part>(event.part_id); }
void reduce(Rows& rows, const Stamp&, const TemplateSaved& event) { rows.put(event.saved); }
void reduce(Rows& rows, const Stamp&, const TemplateRemoved& event) {
  rows.erase<Template>(event.template_id);
}
void reduce(Rows& rows, const Stamp&, const SeasonSaved& event) { rows.put(event.season); }

Outcome<Library> show_library(const Reading& at, const ShowLibrary&) {
  return Library{by_name<Part>(at.rows), by_name<Template>(at.rows), by_name<Season>(at.rows)};
}

}  // namespace baize::formats
