// What a venue has to rent.

#include "engine/rules/guards.h"
#include "engine/rules/rental/rules.h"
#include "events/text.h"
#include "projections/rental/rentals.h"

namespace baize::rental {
namespace {

constexpr std::int64_t most_rentables = 200;

Outcome<RentableView> save_listing(Context& at, RentableId id, const Listing& listing) {
  for (const Rentable* other : at.rows.scan(under<Rentable>(at.venue_id), no_limit)) {
    if (other->id != id && folded(other->listing.name) == folded(listing.name))
      return refuse(Refusal::name_in_use);
  }
  at.record(RentableSaved{id, listing.name, listing});
  return view_of(at.rows.get<Rentable>(at.venue_id, id));
}

}  // namespace

Outcome<RentableView> add_rentable(Context& at, const AddRentable& command) {
  return has_room(at, under<Rentable>(at.venue_id), "rentables", most_rentables).and_then([&] {
    return save_listing(at, at.new_id<RentableId>(),
                        {command.name, command.count, command.fee, command.deposit,
                         command.category.value_or(""), true});
  });
}

Outcome<RentableView> change_rentable(Context& at, const ChangeRentable& command) {
  const auto* rentable = at.rows.find<Rentable>(at.venue_id, command.rentable_id);
  if (!rentable) return not_found("rentable_id");
  Listing listing = rentable->listing;
  change(listing.name, command.name);
  change(listing.count, command.count);
  change(listing.fee, command.fee);
  change(listing.deposit, command.deposit);
  change(listing.category, command.category);
  change(listing.is_active, command.is_active);
  if (listing.count < rentable->out) return invalid("count", Cause::too_small, rentable->out);
  return save_listing(at, rentable->id, listing);
}

}  // namespace baize::rental
