// A deposit is the customer's money until a manager says otherwise.

#include "engine/rules/guards.h"
#include "engine/rules/invoice/lines.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/rental/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/hall/hall.h"
#include "projections/rental/rentals.h"
#include "projections/terms/terms.h"

namespace baize::rental {
namespace {

constexpr std::int64_t most_out = 1000;

Account deposits_held(const Reading& at) { return at_venue(Ledger::rental_deposits, at.venue_id); }

RentalView rental_now(const Reading& at, RentalId id) {
  return view_of(at.rows, at.rows.get<Rental>(at.venue_id, id));
}

/// One that is out, with the drawer that is to repay it in place of the one that took it.
Outcome<Rental> rental_to_end(const Reading& at, RentalId id, std::optional<DrawerId> through) {
  const auto* found = at.rows.find<Rental>(at.venue_id, id);
  if (!found) return not_found("rental_id");
  if (found->status != Status::out) return refuse(Refusal::rental_ended);
  return drawer::find_drawer(at, through).map([&](const drawer::Drawer& drawer) {
    Rental rental = *found;
    rental.drawer_id = drawer.id;
    return rental;
  });
}

Postings repayment(const Reading& at, const Rental& rental, Money amount) {
  return transfer(amount, drawer::account_for(rental.method, at.venue_id, rental.drawer_id),
                  deposits_held(at));
}

Outcome<std::optional<PlayerId>> borrower_of(const Reading& at, const Rent& command) {
  if (command.table_id) {
    if (const auto table = hall::find_table(at, *command.table_id); !table)
      return refusal_of(table);
  }
  if (!command.player_id) return std::nullopt;
  return players::known_player(at, *command.player_id).map([](const players::Player* player) {
    return std::optional(player->id);
  });
}

}  // namespace

Outcome<RentalView> rent(Context& at, const Rent& command) {
  const auto* rentable = at.rows.find<Rentable>(at.venue_id, command.rentable_id);
  if (!rentable) return not_found("rentable_id");
  const Listing listing = rentable->listing;
  if (!listing.is_active) return refuse(Refusal::not_for_sale, {.field = "rentable_id"});
  const std::int64_t left = listing.count - rentable->out;
  if (left == 0) return refuse(Refusal::none_to_rent);
  if (command.quantity > left) return invalid("quantity", Cause::too_large, left);
  const terms::Method method = command.method.value_or(terms::Method::cash);
  if (!is_money(method)) return invalid("method", Cause::not_allowed);
  const auto drawer = drawer::find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);
  const auto member = has_room(at, under<Out>(at.venue_id), "rentals", most_out).and_then([&] {
    return borrower_of(at, command);
  });
  if (!member) return refusal_of(member);

  std::optional<InvoiceId> bill;
  if (listing.fee.is_positive()) {
    const invoice::NewLine fee{.description = listing.name,
                               .unit_price = listing.fee,
                               .quantity = command.quantity,
                               .category = listing.category};
    invoice::Bill owed = invoice::new_bill(at, *member);
    const auto raised = invoice::append_lines(at, owed, {&fee, 1}).and_then([&] {
      owed.lines.back().is_rent = true;
      return invoice::raise(at, owed);
    });
    if (!raised) return refusal_of(raised);
    bill = *raised;
  }
  const auto id = at.new_id<RentalId>();
  const Money deposit = scale(listing.deposit, command.quantity, 1, Rounding::down);
  at.record(
      Rented{id, command.rentable_id, listing.name, command.quantity, *member, command.table_id,
             seal_note(at, *member, command.note), bill, deposit, method, drawer->id},
      transfer(deposit, deposits_held(at), drawer::account_for(method, at.venue_id, drawer->id)));
  return rental_now(at, id);
}

Outcome<RentalView> take_back(Context& at, const TakeBack& command) {
  return rental_to_end(at, command.rental_id, command.drawer_id).map([&](const Rental& rental) {
    at.record(RentalReturned{rental.id, rental.name, rental.deposit, rental.drawer_id},
              repayment(at, rental, rental.deposit));
    return rental_now(at, rental.id);
  });
}

Outcome<RentalView> forfeit(Context& at, const Forfeit& command) {
  const auto rental = needs_manager(at).and_then(
      [&] { return rental_to_end(at, command.rental_id, command.drawer_id); });
  if (!rental) return refusal_of(rental);
  const Money kept = command.amount.value_or(rental->deposit);
  if (kept > rental->deposit) return invalid("amount", Cause::too_large, rental->deposit.minor());
  const std::int64_t lost = command.lost.value_or(0);
  if (lost > rental->quantity) return invalid("lost", Cause::too_large, rental->quantity);

  const Money repaid = rental->deposit - kept;
  at.record(DepositForfeited{rental->id, rental->name, kept, repaid, rental->drawer_id, lost,
                             seal_remark(at, rental->player_id, command.reason), at.approved_by()},
            transfer(kept, at_venue(Ledger::rental_forfeits, at.venue_id), deposits_held(at)) +
                repayment(at, *rental, repaid));
  return rental_now(at, rental->id);
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  if (!at.rows.scan(under<OutWith>(player), 1).empty()) return refuse(Refusal::rental_out);
  return {};
}

}  // namespace baize::rental
