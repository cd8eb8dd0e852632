#include "projections/drawer/drawers.h"
#include "projections/rental/rentals.h"

namespace baize::rental {
namespace {

template <class Event>
Rental& end_rental(Rows& rows, const Stamp& stamp, const Event& event, Status status) {
  auto& rental = rows.edit<Rental>(stamp.venue_id, event.rental_id);
  rental.status = status;
  rental.ended_at = stamp.at;
  rows.edit<Rentable>(stamp.venue_id, rental.rentable_id).out -= rental.quantity;
  rows.erase<Out>(stamp.venue_id, rental.id);
  if (rental.player_id) rows.erase<OutWith>(*rental.player_id, rental.id);
  if (event.repaid.is_positive()) {
    drawer::note(rows, stamp, event.drawer_id, drawer::Flow::rental_returns, rental.method,
                 -event.repaid);
  }
  return rental;
}

}  // namespace

void reduce(Rows& rows, const Stamp& stamp, const RentableSaved& event) {
  rows.edit_or_add(Rentable{event.rentable_id, stamp.venue_id}).listing = event.listing;
}

void reduce(Rows& rows, const Stamp& stamp, const Rented& event) {
  rows.put(Rental{.id = event.rental_id,
                  .venue_id = stamp.venue_id,
                  .rentable_id = event.rentable_id,
                  .name = event.name,
                  .quantity = event.quantity,
                  .player_id = event.player_id,
                  .table_id = event.table_id,
                  .note = event.note,
                  .invoice_id = event.invoice_id,
                  .deposit = event.deposit,
                  .method = event.method,
                  .drawer_id = event.drawer_id,
                  .rented_at = stamp.at});
  rows.edit<Rentable>(stamp.venue_id, event.rentable_id).out += event.quantity;
  rows.put(Out{stamp.venue_id, event.rental_id});
  if (event.player_id) rows.put(OutWith{*event.player_id, event.rental_id});
  if (event.deposit.is_positive()) {
    drawer::note(rows, stamp, event.drawer_id, drawer::Flow::rental_deposits, event.method,
                 event.deposit);
  }
}

void reduce(Rows& rows, const Stamp& stamp, const RentalReturned& event) {
  end_rental(rows, stamp, event, Status::returned);
}

void reduce(Rows& rows, const Stamp& stamp, const DepositForfeited& event) {
  Rental& rental = end_rental(rows, stamp, event, Status::forfeited);
  rental.forfeited = event.amount;
  rental.lost = event.lost;
  rental.reason = event.reason;
  rows.edit<Rentable>(stamp.venue_id, rental.rentable_id).listing.count -= event.lost;
}

}  // namespace baize::rental
