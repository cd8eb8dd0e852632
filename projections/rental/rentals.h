#pragma once

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/rental_api.h"

namespace baize::rental {

RentableView view_of(const Rentable& rentable);
RentalView view_of(const RowSource& rows, const Rental& rental);

Outcome<Rack> show_rack(const Reading& at, const ShowRack& query);
Outcome<RentalPage> list_rentals(const Reading& at, const ListRentals& query);

void audit_rentals(Audit& audit);

}  // namespace baize::rental
