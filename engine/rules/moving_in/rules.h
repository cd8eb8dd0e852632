#pragma once

#include "engine/rules/context.h"
#include "schemas/moving_in_api.h"

// Each takes a whole file or none of it. A record that is as it was last imported is skipped, one
// that has only grown is extended, and any other change needs `replace`.

namespace baize::moving_in {

Outcome<MembersReport> import_members(Context& at, const ImportMembers& command);
Outcome<MenuReport> import_menu(Context& at, const ImportMenu& command);
Outcome<SalesReport> import_sales(Context& at, const ImportSales& command);

}  // namespace baize::moving_in
