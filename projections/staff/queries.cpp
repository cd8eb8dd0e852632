#include "events/text.h"
#include "projections/staff/staff.h"

namespace baize::staff {

Digest email_handle(const Secrets& secrets, std::string_view email) {
  return secrets.digest("staff.email", lower_case(email));
}

const User* find_user(const RowSource& rows, const Secrets& secrets, std::string_view email) {
  const auto* handle = rows.find<Handle>(email_handle(secrets, email));
  return handle ? rows.find<User>(handle->actor_id) : nullptr;
}

Outcome<Users> list_users(const Reading& at, const ListUsers&) {
  Users list;
  for (const User* user : at.rows.scan(under<User>(), no_limit)) list.users.push_back(*user);
  return list;
}

std::optional<Sealed> name_of_actor(const RowSource& rows, ActorId actor) {
  if (const auto* user = rows.find<User>(actor)) return user->email;
  if (const auto* program = rows.find<Program>(actor)) return program->name;
  return std::nullopt;
}

std::optional<std::string> label_actor(const RowSource& rows, const Secrets& secrets, AnyId id) {
  const auto name = name_of_actor(rows, id_cast<ActorId>(id));
  return name ? std::optional(secrets.name(*name)) : std::nullopt;
}

}  // namespace baize::staff
