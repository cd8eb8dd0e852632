#pragma once

// The files that a venue brings from its old till. docs/moving-in.md gives their columns.

#include <string_view>

#include "events/outcome.h"
#include "schemas/moving_in_api.h"

namespace baize::gateway::old_till {

Outcome<moving_in::ImportMembers> read_members(const moving_in::MembersOptions& options,
                                               std::string_view file, const Currency& currency);
Outcome<moving_in::ImportMenu> read_menu(const moving_in::MenuOptions& options,
                                         std::string_view file, const Currency& currency);
Outcome<moving_in::ImportSales> read_sales(const moving_in::SalesOptions& options,
                                           std::string_view file, const Currency& currency);

Outcome<moving_in::FileSurvey> survey_file(const moving_in::SurveyFile& query,
                                           std::string_view file);

}  // namespace baize::gateway::old_till
