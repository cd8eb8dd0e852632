#pragma once

#include <string_view>

#include "projections/reading.h"
#include "schemas/staff.h"
#include "schemas/staff_api.h"

namespace baize::staff {

/// Emails match in any case.
Digest email_handle(const Secrets& secrets, std::string_view email);
const User* find_user(const RowSource& rows, const Secrets& secrets, std::string_view email);

Outcome<Users> list_users(const Reading& at, const ListUsers& query);

/// A user's email, or the name of an API token.
/// A user's email or a token's name.
std::optional<Sealed> name_of_actor(const RowSource& rows, ActorId actor);
std::optional<std::string> label_actor(const RowSource& rows, const Secrets& secrets, AnyId id);

}  // namespace baize::staff
