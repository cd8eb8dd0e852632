#pragma once

#include <span>

#include "engine/rules/context.h"
#include "schemas/staff_api.h"

namespace baize::staff {

/// Every venue must exist. An owner answers for them all, and cannot be limited to some.
Outcome<void> check_venues(const RowSource& rows, Role role, std::span<const VenueId> venue_ids);

Outcome<User> add_user(Context& at, const AddUser& command);
Outcome<User> change_user(Context& at, const ChangeUser& command);
Outcome<Program> name_program(Context& at, const NameProgram& command);

}  // namespace baize::staff
