#include <algorithm>

#include "engine/rules/staff/rules.h"
#include "events/text.h"
#include "projections/staff/staff.h"
#include "schemas/organisation.h"

namespace baize::staff {
namespace {

constexpr std::int64_t most_users = 5000;

bool is_working_owner(const User* user) { return user->role == Role::owner && !user->disabled; }

}  // namespace

Outcome<void> check_venues(const RowSource& rows, Role role, std::span<const VenueId> venue_ids) {
  if (role == Role::owner && !venue_ids.empty()) return invalid("venue_ids", Cause::not_allowed);
  for (const VenueId id : venue_ids) {
    if (!rows.find<organisation::Venue>(id)) return not_found("venue_ids");
  }
  return {};
}

Outcome<User> add_user(Context& at, const AddUser& command) {
  if (!is_email(command.email)) return invalid("email", Cause::not_allowed);
  if (command.role == Role::feed || command.role == Role::kiosk)
    return invalid("role", Cause::not_allowed);
  if (find_user(at.rows, at.secrets, command.email)) return refuse(Refusal::email_taken);
  const auto venues = check_venues(at.rows, command.role, command.venue_ids);
  if (!venues) return refusal_of(venues);
  if (std::ssize(at.rows.scan(under<User>(), most_users)) == most_users) {
    return limit_reached("users", most_users);
  }

  const auto id = at.new_id<ActorId>();
  at.record(UserAdded{id, at.seal(id, command.email), email_handle(at.secrets, command.email),
                      command.role, command.venue_ids});
  return at.rows.get<User>(id);
}

Outcome<User> change_user(Context& at, const ChangeUser& command) {
  const auto* user = at.rows.find<User>(command.user_id);
  if (!user) return not_found("user_id");
  User changed = *user;
  changed.role = command.role.value_or(user->role);
  changed.venue_ids = command.venue_ids.value_or(user->venue_ids);
  changed.disabled = command.disabled.value_or(user->disabled);
  if (changed == *user) return changed;
  if (changed.role == Role::feed || changed.role == Role::kiosk)
    return invalid("role", Cause::not_allowed);
  const auto venues = check_venues(at.rows, changed.role, changed.venue_ids);
  if (!venues) return refusal_of(venues);
  if (is_working_owner(user) && !is_working_owner(&changed) &&
      std::ranges::count_if(at.rows.scan(under<User>(), no_limit), is_working_owner) == 1) {
    return refuse(Refusal::last_owner);
  }

  at.record(UserChanged{changed.id, changed.role, changed.venue_ids, changed.disabled});
  return at.rows.get<User>(changed.id);
}

Outcome<Program> name_program(Context& at, const NameProgram& command) {
  const Digest handle = at.secrets.digest("staff.program", command.name);
  if (const auto* known = at.rows.find<Handle>(handle))
    return at.rows.get<Program>(known->actor_id);

  const auto id = at.new_id<ActorId>();
  at.record(ProgramNamed{id, at.seal(id, command.name), handle});
  return at.rows.get<Program>(id);
}

}  // namespace baize::staff
