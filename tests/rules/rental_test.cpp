#include "engine/rules/drawer/rules.h"
#include "engine/rules/rental/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/rental/rentals.h"
#include "tests/support/till.h"

namespace baize::testing::rental_test {
namespace {

using namespace rental;
using drawer::Flow;
using drawer::Tally;
using terms::Method;

/// Three cues at 3.00, against 20.00 each, and a shift with a float of 100.00.
struct CueRack : Till {
  drawer::ShiftView takings() { return see(drawer::show_takings, {shift}); }
  RentableView cues() { return see(show_rack, {}).rentables.at(0); }
  Money credit_of(Ledger ledger) {
    return -engine().rows().get<Balance>(ledger, id_cast(venue), Unit::money).amount;
  }

  RentableId cue = given(add_rentable, {"Cue", 3, cents(300), cents(2000)}).id;
  ShiftId shift = given(drawer::open_shift, {{}, cents(10000)}).id;
};

}  // namespace

TEST_CASE_FIXTURE(CueRack,
                  "a deposit lies in the drawer and is owed, while the fee is an invoice") {
  const auto out = given(rent, {cue, 2, mei});
  CHECK(takings().expected_cash == cents(14000));
  CHECK(credit_of(Ledger::rental_deposits) == cents(4000));
  CHECK(view(*out.invoice_id).payable == cents(600));
  CHECK(view(*out.invoice_id).player_id == mei);
  CHECK(cues().available == 1);
  check_books();

  CHECK(given(take_back, {out.id}).status == Status::returned);
  CHECK(takings().tallies ==
        std::vector<Tally>{{Flow::rental_deposits, Method::cash, 1, cents(4000)},
                           {Flow::rental_returns, Method::cash, 1, cents(-4000)}});
  CHECK(credit_of(Ledger::rental_deposits) == Money{});
  CHECK(cues().available == 3);
  CHECK(verdict(when(take_back, {out.id})) == "rental_ended");
  CHECK(verdict(when(forfeit, {.rental_id = out.id, .reason = "Why"})) == "rental_ended");
  check_books();
}

TEST_CASE_FIXTURE(CueRack, "a fee cannot be taken off its invoice") {
  const InvoiceId fee = *given(rent, {cue}).invoice_id;
  given(invoice::add_lines, {fee, {thing(0)}});
  CHECK(verdict(when(invoice::remove_line, {fee, 1})) == "line_must_stay");
}

TEST_CASE_FIXTURE(CueRack, "no more go out than there are") {
  given(rent, {cue, 2});
  CHECK(when(rent, {cue, 2}).error().details.limit == 1);
  given(rent, {cue, 1});
  CHECK(verdict(when(rent, {cue, 1})) == "none_to_rent");
  CHECK(when(change_rentable, {cue, {}, 2}).error().details.limit == 3);
  given(change_rentable, {.rentable_id = cue, .count = 4, .is_active = false});
  CHECK(verdict(when(rent, {cue, 1})) == "not_for_sale");
  CHECK(verdict(when(add_rentable, {"CUE", 1})) == "name_in_use");
}

TEST_CASE_FIXTURE(CueRack, "a manager keeps part of a deposit, and the rest goes back") {
  const auto id = given(rent, {cue, 2}).id;
  by_manager = false;
  CHECK(verdict(when(forfeit, {id, cents(2500), 1, "Snapped"})) == "forbidden");
  by_manager = true;
  CHECK(when(forfeit, {id, cents(4001), 0, "Snapped"}).error().details.limit == 4000);
  CHECK(when(forfeit, {id, {}, 3, "Snapped"}).error().details.limit == 2);

  CHECK(given(forfeit, {id, cents(2500), 1, "Snapped"}).forfeited == cents(2500));
  CHECK(takings().expected_cash == cents(12500));
  CHECK(credit_of(Ledger::rental_forfeits) == cents(2500));
  CHECK(credit_of(Ledger::rental_deposits) == Money{});
  CHECK(cues().count == 2);
  CHECK(cues().available == 2);
  CHECK(given(forfeit, {given(rent, {cue, 1}).id, {}, 0, "Late"}).forfeited == cents(2000));
  check_books();
}

TEST_CASE_FIXTURE(CueRack,
                  "a deposit goes back as it came, whatever the price or the shift is by then") {
  CHECK(when(rent, {.rentable_id = cue, .method = Method::wallet}).error().details.field ==
        "method");
  const auto by_card = given(rent, {.rentable_id = cue, .method = Method::card}).id;
  const auto in_cash = given(rent, {cue, 1}).id;
  CHECK(given(drawer::close_shift, {shift, cents(12000)}).variance == Money{});
  check_books();

  given(change_rentable, {.rentable_id = cue, .deposit = cents(5000)});
  const DrawerId bar = given(drawer::add_drawer, {"Bar"}).id;
  shift = given(drawer::open_shift, {bar, cents(5000)}).id;
  given(take_back, {by_card, bar});
  given(take_back, {in_cash, bar});
  CHECK(takings().expected_cash == cents(3000));
  check_books();
}

TEST_CASE_FIXTURE(CueRack,
                  "what is lent for nothing raises no invoice, and still holds up an erasure") {
  const auto glove = given(add_rentable, {"Glove", 1}).id;
  const PlayerId twin = given(players::register_player, {"Mei L"}).id;
  const auto out = given(rent, {glove, 1, twin, {}, "Small"});
  CHECK_FALSE(out.invoice_id);
  CHECK(takings().tallies.empty());

  given(players::merge_players, {mei, twin});
  CHECK(see(show_rack, {}).out.at(0).player_id == mei);
  CHECK(verdict(when(players::erase_player, {mei, "Asked"})) == "rental_out");
  given(take_back, {out.id});
  given(players::erase_player, {mei, "Asked"});
  CHECK(open(*out.note) == erased_name);
  check_books();
}

}  // namespace baize::testing::rental_test
