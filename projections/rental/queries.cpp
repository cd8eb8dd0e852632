#include "projections/invoice/figures.h"
#include "projections/players/players.h"
#include "projections/rental/rentals.h"
#include "schemas/hall.h"

namespace baize::rental {

RentableView view_of(const Rentable& rentable) {
  const Listing& listing = rentable.listing;
  return {rentable.id, listing.name,    listing.count,    listing.count - rentable.out,
          listing.fee, listing.deposit, listing.category, listing.is_active};
}

RentalView view_of(const RowSource& rows, const Rental& rental) {
  RentalView view{.id = rental.id,
                  .status = rental.status,
                  .rentable_id = rental.rentable_id,
                  .name = rental.name,
                  .quantity = rental.quantity,
                  .note = rental.note,
                  .invoice_id = rental.invoice_id,
                  .deposit = rental.deposit,
                  .method = rental.method,
                  .rented_at = rental.rented_at,
                  .ended_at = rental.ended_at,
                  .forfeited = rental.forfeited,
                  .lost = rental.lost,
                  .reason = rental.reason};
  if (rental.player_id) {
    const auto& player = players::get_player(rows, *rental.player_id);
    view.player_id = player.id;
    view.player_name = player.name;
  }
  if (rental.table_id) view.table = rows.get<hall::HallTable>(*rental.table_id).setup.name;
  view.is_unpaid = rental.invoice_id && is_open(rows.get<invoice::Invoice>(*rental.invoice_id));
  return view;
}

Outcome<Rack> show_rack(const Reading& at, const ShowRack&) {
  Rack rack;
  for (const Rentable* rentable : at.rows.scan(under<Rentable>(at.venue_id), no_limit))
    rack.rentables.push_back(view_of(*rentable));
  for (const Out* out : at.rows.scan(under<Out>(at.venue_id), no_limit)) {
    rack.out.push_back(view_of(at.rows, at.rows.get<Rental>(at.venue_id, out->rental_id)));
    rack.held += rack.out.back().deposit;
  }
  return rack;
}

Outcome<RentalPage> list_rentals(const Reading& at, const ListRentals& query) {
  auto rentals = newest<Rental>(at.rows, query.before, query.limit + 1, at.venue_id);
  RentalPage page;
  if (cut_to_page(rentals, query.limit)) page.next = rentals.back()->id;
  for (const Rental* rental : rentals) page.rentals.push_back(view_of(at.rows, *rental));
  return page;
}

void audit_rentals(Audit& audit) {
  audit.each<Rental>([&](const Rental& rental) {
    const Money held = rental.status == Status::out ? rental.deposit : Money{};
    audit.expect(at_venue(Ledger::rental_deposits, rental.venue_id), -held);
    audit.expect(at_venue(Ledger::rental_forfeits, rental.venue_id), -rental.forfeited);
  });
}

}  // namespace baize::rental
