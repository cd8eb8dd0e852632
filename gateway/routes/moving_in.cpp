#include "engine/rules/moving_in/rules.h"
#include "gateway/importers/old_till/files.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {
namespace {

Outcome<moving_in::FileSurvey> survey_columns(const Study&, const moving_in::SurveyFile& query,
                                              std::string_view file) {
  return old_till::survey_file(query, file);
}

}  // namespace

void add_moving_in_routes(Routes& table) {
  table.study("/api/v1/imports/columns", managers, survey_columns);
  table.upload("/api/v1/imports/members", managers, old_till::read_members,
               moving_in::import_members);
  table.upload("/api/v1/imports/menu", managers, old_till::read_menu, moving_in::import_menu);
  table.upload("/api/v1/imports/sales", managers, old_till::read_sales, moving_in::import_sales);
}

}  // namespace baize::gateway
