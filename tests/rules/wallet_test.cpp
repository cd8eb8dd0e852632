#include "engine/rules/cage/rules.h"
#include "projections/players/players.h"
#include "tests/support/cash_room.h"
#include "tests/support/till.h"

namespace baize::testing::wallet_test {

using namespace wallet;
using terms::Method;

TEST_CASE_FIXTURE(
    Till, "bonus is spent first, the soonest to expire first, and a refund keeps its expiry") {
  top_up(1000);
  given(grant_bonus, {mei, cents(300), {}, "For good"});
  given(grant_bonus, {mei, cents(200), instant("2026-03-10T00:00:00Z"), "For now"});
  const auto id = bill({thing(800)}, mei).id;
  accepted(pay(id, Method::wallet, 800));
  CHECK(credit() == "700+0");

  accepted(refund(id, 400));
  CHECK(credit() == "1000+100");
  accepted(refund(id, 300));
  CHECK(credit() == "1000+400");
  at("2026-03-10T00:00:00Z");
  CHECK(credit() == "1000+300");
  refund_all(id);
  CHECK(credit() == "1000+300");
  CHECK(see(show_statement, {mei}).entries.front().reason == Reason::expiry);
  check_books();
}

TEST_CASE_FIXTURE(
    Till, "a deposit's refund takes back its unspent bonus, and is reduced by what was spent") {
  given(offers::add_top_up_offer, {"Small", cents(1000), off(cents(50))});
  given(offers::add_top_up_offer, {"Large", cents(10000), off(20), 30, 3});
  CHECK(top_up(999).bonus == cents(0));
  const auto deposit = top_up(10000);
  CHECK(credit() == "10999+2000");
  accepted(pay(bill({thing(700)}, mei).id, Method::wallet, 700));

  const auto first = given(refund_deposit, {mei, deposit.id, cents(500), "Why"});
  CHECK(first.paid_out == cents(0));
  CHECK(first.bonus_taken_back == cents(1300));
  CHECK(given(refund_deposit, {mei, deposit.id, {}, "Why"}).paid_out == cents(9300));
  CHECK(credit() == "999+0");
  CHECK(purse().tokens == 0);
  CHECK(verdict(when(refund_deposit, {mei, deposit.id, {}, "Why"})) == "exceeds_refundable");
  CHECK(verdict(when(withdraw, {mei, cents(1000), Method::cash, "Why"})) == "insufficient_funds");
  CHECK(given(withdraw, {mei, cents(999), Method::bank_transfer, "Why"}).base == cents(0));
  check_books();
}

TEST_CASE_FIXTURE(Till,
                  "a deposit that is paid out keeps only the bonus that its spending earned") {
  given(offers::add_top_up_offer, {"Large", cents(10000), off(20), 30, 10});
  top_up(500);
  top_up(10000);
  const auto take_out = [&](std::int64_t amount) {
    return verdict(when(withdraw, {mei, cents(amount), Method::cash, "Why"}));
  };
  CHECK(purse().free == cents(500));
  CHECK(take_out(500) == "accepted");
  CHECK(credit() == "10000+2000");

  SUBCASE("with nothing spent, however often it goes round") {
    for (int round = 0; round < 3; ++round) {
      CHECK(take_out(10000) == "accepted");
      CHECK(credit() == "0+0");
      CHECK(purse().tokens == 0);
      top_up(10000);
    }
  }
  SUBCASE("with the bonus and a quarter of the deposit spent") {
    const auto id = accepted(pay(bill({thing(4500)}, mei).id, Method::wallet, 4500)).id;
    CHECK(purse().available == cents(6000));
    CHECK(take_out(6001) == "insufficient_funds");
    CHECK(take_out(1000) == "accepted");
    CHECK(credit() == "5000+0");
    CHECK(purse().free == cents(5000));
    CHECK(purse().tokens == 2);

    // The 15.00 of bonus that they paid for stays theirs.
    refund_all(id);
    CHECK(take_out(7500) == "accepted");
    CHECK(credit() == "0+1500");
  }
  SUBCASE("with all of it spent") {
    const auto id = accepted(pay(bill({thing(12000)}, mei).id, Method::wallet, 12000)).id;
    top_up(700);
    CHECK(take_out(700) == "accepted");
    CHECK(purse().tokens == 10);
    refund_all(id);
    CHECK(purse().free == cents(0));
  }
  SUBCASE("nor does it leave as another deposit's refund, or through a merge") {
    const auto plain = see(list_deposits, {mei}).deposits.back().id;
    CHECK(verdict(when(refund_deposit, {mei, plain, {}, "Why"})) == "insufficient_funds");
    const PlayerId duplicate = std::exchange(mei, given(players::register_player, {"May"}).id);
    given(players::merge_players, {mei, duplicate});
    CHECK(take_out(10000) == "accepted");
    CHECK(credit() == "0+0");
  }
  check_books();
}

TEST_CASE_FIXTURE(Till, "an operator sees what a deposit's refund comes to, and cannot make it") {
  given(offers::add_top_up_offer, {"Large", cents(10000), off(20)});
  const auto deposit = top_up(10000).id;
  accepted(pay(bill({thing(500)}, mei).id, Method::wallet, 500));
  by_manager = false;
  CHECK(see(quote_refund, {mei, deposit}) ==
        DepositRefund{deposit, cents(10000), cents(9500), Method::cash, cents(1500)});
  CHECK(verdict(when(refund_deposit, {mei, deposit, {}, "Why"})) == "forbidden");
}

TEST_CASE_FIXTURE(Till, "an operator gives a member only so many stamps by hand in a day") {
  set({.stamps_on_payment = 5});
  settle(bill({thing(100)}, mei));
  by_manager = false;
  CHECK(verdict(when(award_stamps, {mei, 4})) == "forbidden");
  given(award_stamps, {mei, 2});
  given(award_stamps, {mei, 1});
  CHECK(verdict(when(award_stamps, {mei, 1})) == "forbidden");
  at("2026-03-07T06:00:00Z");
  CHECK(given(award_stamps, {mei, 3}).stamps == 11);
  by_manager = true;
  CHECK(given(award_stamps, {mei, 20}).stamps == 31);
}

TEST_CASE_FIXTURE(Till,
                  "a refund takes back what was earned, from future rewards if it has been spent") {
  set({.points_per_unit = Rate{2 * Rate::whole}, .point_value = cents(5), .stamps_on_payment = 1});
  const auto first = settle(bill({thing(5049)}, mei));
  CHECK(purse().points == 100);
  const auto second = accepted(pay(bill({thing(398)}, mei).id, Method::points, 398));
  CHECK(purse().points == 20);
  CHECK(purse().stamps == 1);

  refund_all(first.id);
  CHECK(fmt::format("{} {} {}", purse().points, purse().points_owed, purse().stamps) == "0 80 0");
  CHECK(verdict(pay(bill({thing(5)}, mei).id, Method::points, 5)) == "insufficient_funds");
  settle(bill({thing(4500)}, mei));
  CHECK(purse().points == 10);
  refund_all(second.id);
  CHECK(purse().points == 90);
  check_books();
}

TEST_CASE_FIXTURE(Till, "an item bought with stamps is paid, and refunded, only in stamps") {
  const auto coffee = given(offers::add_item, {"Coffee", {}, cents(200), {}, 5}).id;
  const auto order =
      bill({{.item_id = coffee, .quantity = 2, .pay_with = Method::stamps}, thing(1000)}, mei);
  CHECK(order.cash_due == cents(1000));
  CHECK(verdict(pay(order.id, Method::cash, 1000)) == "insufficient_funds");
  given(award_stamps, {mei, 11});
  CHECK(accepted(pay(order.id, Method::cash, 1000)).status == invoice::Status::paid);
  CHECK(purse().stamps == 1);

  CHECK(verdict(refund(order.id, 1001)) == "exceeds_refundable");
  const auto note =
      given(invoice::refund, {.invoice_id = order.id, .lines = {{1, 1}}, .reason = "Why"});
  CHECK(note.tenders == std::vector<invoice::Repaid>{{1, Method::stamps, cents(200), 5}});
  refund_all(order.id);
  CHECK(purse().stamps == 11);
  check_books();
}

TEST_CASE_FIXTURE(Till, "a split bill earns one visit's stamps, within the cap") {
  set({.stamps_on_payment = 2,
       .stamp_period_mode = terms::StampPeriod::day,
       .stamp_max_per_period = 3});
  const auto parent =
      given(invoice::split_invoice, {bill({thing(900)}, mei).id, invoice::SplitMode::even, 3});
  for (const auto& child : parent.children) settle(view(child.id));
  CHECK(purse().stamps == 2);
  settle(bill({thing(100)}, mei));
  CHECK(purse().stamps == 3);
}

TEST_CASE_FIXTURE(Till, "a merge brings a wallet, its lots and its deposits along") {
  const auto deposit = top_up(1000);
  given(grant_bonus, {mei, cents(300), instant("2026-03-10T00:00:00Z"), "Why"});
  given(grant_rewards, {mei, Gift::tokens, 4, "Why"});
  const auto id = bill({thing(300)}, mei).id;
  accepted(pay(id, Method::wallet, 300));
  const PlayerId duplicate = std::exchange(mei, given(players::register_player, {"May"}).id);
  given(players::merge_players, {mei, duplicate});

  refund_all(id);
  CHECK(credit() == "1000+300");
  CHECK(purse().tokens == 4);
  given(refund_deposit, {mei, deposit.id, {}, "Why"});
  at("2026-03-10T00:00:00Z");
  CHECK(credit() == "0+0");
  check_books();
}

TEST_CASE_FIXTURE(Till, "a member is found by phone, card or QR code, until the card is revoked") {
  const auto found = [&](const std::string& text) {
    return see(players::list_players, {text}).players.size();
  };
  given(players::change_player, {.player_id = mei, .phone = "+60 12-345 6789"});
  given(players::issue_card, {mei, "04:A2:19:B1"});
  const auto cards = given(players::issue_card, {mei}).cards;
  CHECK(found("0123456789") == 1);
  CHECK(found("04a219b1") == 1);
  CHECK(found(open(cards[1].number)) == 1);
  CHECK(verdict(when(players::issue_card, {mei, "04A219B1"})) == "card_taken");

  given(players::revoke_card, {mei, cards[0].id});
  given(players::change_player, {.player_id = mei, .phone = ""});
  CHECK(found("04a219b1") + found("0123456789") == 0);
}

TEST_CASE("poker is paid from base credit alone, and a cash-out can be left in it") {
  CashRoom room;
  room.by_manager = true;
  const auto table = room.open_table({});
  const PlayerId ana = room.player("Ana");
  room.given(make_deposit, {ana, cents(15000), Method::card});
  room.given(grant_bonus, {ana, cents(50000), {}, "Why"});
  CHECK(verdict(room.when(cash::sit, {table.id, 1, ana, cents(15001), cage::Tender::wallet})) ==
        "insufficient_funds");
  room.given(cash::sit, {table.id, 1, ana, cents(10000), cage::Tender::wallet});
  const auto left = room.given(cash::stand, {table.id, 1, cents(26000), cage::Tender::wallet});
  CHECK(room.see(show_wallet, {ana}).base == cents(31000));

  room.given(withdraw, {ana, cents(6000), Method::cash, "Winnings"});
  CHECK(verdict(room.undo(left.action)) == "insufficient_funds");
  room.given(make_deposit, {ana, cents(1000), Method::card});
  accepted(room.undo(left.action));
  CHECK(room.see(show_wallet, {ana}).base == cents(0));
  room.check_books();
}

TEST_CASE("a deposit that is played at poker loses its bonus, until the buy-in is undone") {
  CashRoom room;
  const auto table = room.open_table({});
  const PlayerId ana = room.player("Ana");
  room.given(offers::add_top_up_offer, {"Large", cents(10000), off(20)});
  room.given(make_deposit, {ana, cents(10000), Method::card});
  const auto sat = room.given(cash::sit, {table.id, 1, ana, cents(10000), cage::Tender::wallet});
  CHECK(room.see(show_wallet, {ana}).bonus == cents(0));

  accepted(room.undo(sat.action));
  const auto wallet = room.see(show_wallet, {ana});
  CHECK(fmt::format("{}+{}", wallet.base.minor(), wallet.bonus.minor()) == "10000+2000");
  CHECK(wallet.free == cents(0));
  room.check_books();
}

TEST_CASE("a large cash-out goes into a wallet only with a manager") {
  CashRoom room;
  const auto table = room.open_table({}, {"Ana", "Bo"});
  const auto leave = [&](std::int64_t seat, std::int64_t amount, cage::Tender tender) {
    return verdict(room.when(cash::stand, {table.id, seat, cents(amount), tender}));
  };
  CHECK(leave(1, 50001, cage::Tender::wallet) == "forbidden");
  CHECK(leave(1, 50000, cage::Tender::wallet) == "accepted");
  CHECK(leave(2, 50001, cage::Tender::cash) == "accepted");
  room.by_manager = true;
  accepted(room.sit(table, 1, "Cy"));
  CHECK(leave(1, 50001, cage::Tender::wallet) == "accepted");
}

}  // namespace baize::testing::wallet_test
