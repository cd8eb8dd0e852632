#include "projections/rows.h"
#include "schemas/staff.h"

namespace baize::staff {

void reduce(Rows& rows, const Stamp&, const UserAdded& event) {
  rows.put(User{event.user_id, event.email, event.role, event.venue_ids});
  rows.put(Handle{event.handle, event.user_id});
}

void reduce(Rows& rows, const Stamp& stamp, const UserChanged& event) {
  auto& user = rows.edit<User>(event.user_id);
  user.role = event.role;
  user.venue_ids = event.venue_ids;
  user.disabled = event.disabled;
  if (event.disabled) user.cut_off = stamp.position;
}

void reduce(Rows& rows, const Stamp&, const ProgramNamed& event) {
  rows.put(Program{event.actor_id, event.name});
  rows.put(Handle{event.handle, event.actor_id});
}

}  // namespace baize::staff
