#pragma once

#include "engine/rules/context.h"
#include "schemas/rental_api.h"

namespace baize::rental {

// rack.cpp
Outcome<RentableView> add_rentable(Context& at, const AddRentable& command);
Outcome<RentableView> change_rentable(Context& at, const ChangeRentable& command);

// lending.cpp
Outcome<RentalView> rent(Context& at, const Rent& command);
Outcome<RentalView> take_back(Context& at, const TakeBack& command);
Outcome<RentalView> forfeit(Context& at, const Forfeit& command);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

}  // namespace baize::rental
