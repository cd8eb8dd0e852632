#include "projections/offers/offers.h"
#include "tests/support/till.h"

namespace baize::testing::invoice_pricing_test {

using namespace invoice;
using offers::add_campaign;

TEST_CASE_FIXTURE(Till, "the manual's worked invoice") {
  set({.service_charge_rate = percent(10), .tax_rate = percent(6), .rounding_step = cents(5)});
  make_member({"Silver", off(5)});
  given(add_campaign, {"Tuesday", "TUE10", off(10)});
  const auto priced =
      given(raise_invoice, {{thing(1850, 2), thing(4530)}, mei, " tue 10", off(cents(200))});
  CHECK(steps(priced) == "8230 -200 -803 -361 +687 +453 -1 = 8005");
  CHECK(priced.lines[0].figures.payable == cents(3600));
  CHECK(priced.lines[1].figures.payable == cents(4405));
}

TEST_CASE_FIXTURE(Till, "tax is rounded once for each rate, included or added") {
  set({.tax_rate = percent(5)});
  NewLine included = thing(1230);
  included.tax_rate = percent(23);
  included.tax_inclusive = true;
  const auto priced = bill({thing(10), thing(10), thing(10), included});
  CHECK(priced.taxes == std::vector<TaxLine>{{percent(5), false, cents(30), cents(2)},
                                             {percent(23), true, cents(1000), cents(230)}});
  CHECK(priced.payable == cents(1262));
}

TEST_CASE_FIXTURE(
    Till, "halves go to the even neighbour, or up by setting, and an invoice keeps its terms") {
  set({.tax_rate = percent(5)});
  const auto before = bill({thing(250)});
  CHECK(before.tax == cents(12));
  set({.service_charge_rate = percent(10), .tax_on_service = false, .round_half_up = true});
  CHECK(steps(bill({thing(250)})) == "250 -0 -0 -0 +25 +13 +0 = 288");
  CHECK(given(add_lines, {before.id, {thing(0)}}).payable == cents(262));
}

TEST_CASE_FIXTURE(Till,
                  "a tier's rules are never stacked, and fall back when their gate or hours fail") {
  make_member({"Gold",
               off(5),
               {{.discount = off(50), .category = "drinks", .min_spend = cents(2000)},
                {.discount = off(20),
                 .category = "Food",
                 .days = {terms::Weekday::fri},
                 .from = "22:00",
                 .to = "02:00"}}});
  const auto discount = [&](const char* category, std::int64_t price) {
    NewLine line = thing(price);
    line.category = category;
    return bill({line}, mei).member_discount.minor();
  };
  CHECK(discount("Drinks", 2000) == 1000);
  CHECK(discount("Drinks", 1900) == 95);
  CHECK(discount("Food", 1000) == 50);
  at("2026-03-07T01:59:00Z");
  CHECK(discount("Food", 1000) == 200);
  at("2026-03-07T22:30:00Z");
  CHECK(discount("Food", 1000) == 50);
}

TEST_CASE_FIXTURE(Till, "an automatic campaign competes with the tier, and the larger wins") {
  make_member({"Gold", off(10)});
  const auto flat = given(add_campaign, {"Three off", {}, off(cents(300))}).id;
  CHECK(bill({thing(2000)}, mei).member_offer == "Three off");
  CHECK(bill({thing(3000)}, mei).member_offer == "Gold");
  CHECK(bill({thing(200)}).payable == cents(0));
  CHECK(see(offers::list_uses, {flat}).uses.size() == 2);
  CHECK(see(offers::list_campaigns, {}).campaigns[0].given == cents(500));
}

TEST_CASE_FIXTURE(Till, "a coupon says why it does not apply, and a void gives its use back") {
  given(add_campaign, {.name = "Once",
                       .code = "X",
                       .discount = off(10),
                       .ends_on = date("2026-03-06"),
                       .min_spend = cents(500),
                       .max_uses_per_player = 1});
  CHECK(verdict(when(add_campaign, {"Again", "x", off(1)})) == "code_taken");
  const auto with = [&](std::int64_t price, std::optional<PlayerId> player,
                        const char* code = "x") {
    return when(raise_invoice, {{thing(price)}, player, code});
  };
  CHECK(with(499, mei).error().details.field == "min_spend");
  CHECK(with(500, {}).error().details.field == "player_ids");
  CHECK(verdict(with(500, mei, "y")) == "not_found");

  const auto first = accepted(with(500, mei));
  CHECK(given(add_lines, {first.id, {thing(500)}}).coupon_discount == cents(100));
  CHECK(verdict(with(500, mei)) == "coupon_used_up");
  given(cancel, {first.id, "Mistake"});
  const auto second = accepted(with(500, mei));
  at("2026-03-07T06:00:00Z");
  CHECK(given(add_lines, {second.id, {thing(100)}}).coupon_discount == cents(50));
  given(revise_invoice, {.invoice_id = second.id, .coupon = ""});
  CHECK(verdict(with(500, mei)) == "coupon_expired");
  check_books();
}

TEST_CASE_FIXTURE(Till, "a stopped campaign stays on the lines it had, and covers no more") {
  const auto coupon = given(add_campaign, {"Coupon", "X", off(10)}).id;
  const auto automatic = given(add_campaign, {"Half", {}, off(50)}).id;
  const auto id = given(raise_invoice, {{thing(1000)}, {}, "X"}).id;
  for (const auto campaign : {coupon, automatic})
    given(offers::change_campaign, {.campaign_id = campaign, .is_active = false});
  CHECK(steps(given(add_lines, {id, {thing(2000)}})) == "3000 -0 -100 -450 +0 +0 +0 = 2450");
}

TEST_CASE_FIXTURE(Till, "a coupon is free again once all of its invoice has been refunded") {
  given(add_campaign, {.name = "Once", .code = "X", .discount = off(10), .max_uses = 1});
  const auto use = [&] { return when(raise_invoice, {{thing(1000)}, {}, "X"}); };
  const auto whole = settle(accepted(use())).id;
  accepted(refund(whole, 899));
  CHECK(verdict(use()) == "coupon_used_up");
  refund_all(whole);

  const auto parent = given(split_invoice, {accepted(use()).id, SplitMode::even, 2});
  given(cancel, {whole, "The use is not given back twice"});
  refund_all(settle(view(parent.children[0].id)).id);
  CHECK(verdict(use()) == "coupon_used_up");
  refund_all(settle(view(parent.children[1].id)).id);
  CHECK(see(offers::list_campaigns, {}).campaigns[0].given == cents(0));
  CHECK(verdict(use()) == "accepted");
  check_books();
}

TEST_CASE_FIXTURE(Till, "an item's price and tax, and a campaign's last day, can be taken away") {
  using enum offers::ItemField;
  set({.tax_rate = percent(10)});
  const auto id = given(offers::add_item, {"Cue", {}, cents(1000), {}, {}, percent(23), true}).id;
  given(offers::change_item, {.item_id = id, .clear = {tax_rate, tax_inclusive}});
  CHECK(bill({{.item_id = id}}).payable == cents(1100));
  CHECK(verdict(when(offers::change_item, {.item_id = id, .clear = {price}})) == "invalid_request");
  given(offers::change_item, {.item_id = id, .points_price = 50, .clear = {price}});
  CHECK(verdict(when(raise_invoice, {{{.item_id = id}}})) == "not_for_sale");

  const auto old = given(add_campaign, {"Old", "X", off(10), {}, date("2026-01-01")}).id;
  given(offers::change_campaign, {.campaign_id = old, .never_ends = true});
  CHECK(given(raise_invoice, {{thing(1000)}, {}, "X"}).coupon_discount == cents(100));
}

TEST_CASE_FIXTURE(Till, "one line is discounted, within the operator's limit for that line") {
  set({.operator_discount_limit = percent(20)});
  by_manager = false;
  const auto id = bill({thing(500, 2), thing(100000)}).id;
  CHECK(verdict(when(discount_line, {id, 1, off(cents(201))})) == "forbidden");
  CHECK(verdict(when(discount_line, {id, 3, off(1)})) == "not_found");
  CHECK(given(discount_line, {id, 1, off(20)}).lines[0].figures.payable == cents(800));
  CHECK(given(discount_line, {id, 1, {}}).manual_discount == cents(0));
}

TEST_CASE_FIXTURE(Till, "what stamps buy does not raise an operator's limit on the rest") {
  const auto cue = given(offers::add_item, {"Cue", {}, cents(9000), {}, 5}).id;
  const auto id = bill({{.item_id = cue, .pay_with = terms::Method::stamps}, thing(1000)}, mei).id;
  by_manager = false;
  const auto discount = [&](std::int64_t amount) {
    return verdict(when(revise_invoice, {.invoice_id = id, .manual_discount = off(cents(amount))}));
  };
  CHECK(discount(1000) == "forbidden");
  CHECK(discount(101) == "forbidden");
  CHECK(discount(100) == "accepted");
}

TEST_CASE_FIXTURE(Till,
                  "a comp keeps its line at full price, and an operator's discount has a limit") {
  set({.operator_discount_limit = percent(10)});
  const auto id = bill({thing(1000), thing(500)}).id;
  by_manager = false;
  CHECK(verdict(when(comp, {id, 2, "Cold"})) == "forbidden");
  CHECK(verdict(when(revise_invoice, {.invoice_id = id, .manual_discount = off(11)})) ==
        "forbidden");
  CHECK(verdict(when(revise_invoice, {.invoice_id = id, .manual_discount = off(10)})) ==
        "accepted");
  by_manager = true;
  CHECK(steps(given(comp, {id, 2, "Cold"})) == "1500 -600 -0 -0 +0 +0 +0 = 900");
  CHECK(verdict(when(remove_line, {id, 2})) == "line_must_stay");
  settle(view(id));
  CHECK(verdict(when(add_lines, {id, {thing(1)}})) == "invoice_not_pending");
  check_books();
}

TEST_CASE_FIXTURE(
    Till, "a tier is sold for a term, a renewal runs on from it, and a refund shortens it") {
  const auto gold = given(offers::add_tier, {"Gold", off(10), {}, cents(6000), 30}).id;
  CHECK(verdict(when(raise_invoice, {{{.tier_id = gold}}})) == "invalid_request");
  const auto first = bill({{.tier_id = gold}}, mei);
  CHECK(bill({thing(1000)}, mei).member_discount == cents(0));
  settle(first);
  const auto renewal = settle(bill({{.tier_id = gold}}, mei));
  CHECK(renewal.payable == cents(6000));

  at("2026-05-05T18:59:00Z");
  CHECK(bill({thing(1000)}, mei).member_discount == cents(100));
  refund_all(renewal.id);
  CHECK(bill({thing(1000)}, mei).member_discount == cents(0));
}

TEST_CASE_FIXTURE(
    Till,
    "an operator gives nothing away by a whole discount, a padded bill or a relabelled item") {
  const ItemId cue = given(offers::add_item, {.name = "Cue", .price = cents(10000)}).id;
  const auto raising = [&](const std::vector<NewLine>& lines) {
    return verdict(when(raise_invoice, {lines}));
  };
  by_manager = false;
  CHECK(verdict(when(raise_invoice, {.lines = {thing(1000)}, .manual_discount = off(100)})) ==
        "forbidden");
  CHECK(raising({{.item_id = cue, .discount = off(100)}, thing(100000)}) == "forbidden");
  CHECK(raising({{.item_id = cue, .category = "Water"}}) == "invalid_request");
  CHECK(raising({{.item_id = cue, .tax_rate = percent(0)}}) == "invalid_request");
  CHECK(raising({{.item_id = cue, .tax_inclusive = true}}) == "invalid_request");

  set({.operator_discount_limit = percent(10)});
  CHECK(raising({{.item_id = cue, .discount = off(11)}, thing(100000)}) == "forbidden");
  CHECK(raising({{.item_id = cue, .discount = off(10)}, thing(100000)}) == "accepted");
}

}  // namespace baize::testing::invoice_pricing_test
