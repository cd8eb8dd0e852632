#include <doctest/doctest.h>

#include <random>

#include "tests/support/two_venues.h"

namespace baize::testing::roaming_test {

using terms::Method;

namespace {

sync::Entry freeze_of(PlayerId player, std::int64_t difference) {
  return {.topic = chain::Topic::freeze,
          .id = id_cast(player),
          .version = 5,
          .freeze = sync::Freeze{cents(difference)}};
}

}  // namespace

TEST_CASE("a visitor pays a bill from home, bonus first, and a refund goes back as it came") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  home.given(wallet::grant_bonus, {mei, cents(300), {}, "Welcome"});
  away.set({.points_per_unit = Rate{Rate::whole}});

  const auto bill = accepted(both.pay_away(800));
  CHECK(home.credit() == "500+0");
  CHECK(home.total(Ledger::wallet_held) == -800);
  both.deliver();
  CHECK(home.total(Ledger::wallet_held) == 0);
  CHECK(away.total(Ledger::chain_venues) == 800);
  CHECK(home.purse().points == 5);
  CHECK(away.purse().points == 0);

  accepted(away.refund(bill.id, 600));
  both.deliver();
  CHECK(home.credit() == "1000+100");
  away.refund_all(bill.id);
  both.deliver();
  CHECK(home.credit() == "1000+300");
  CHECK(home.purse().points == 0);
  CHECK(away.total(Ledger::chain_venues) == 0);
  both.check_books();
}

TEST_CASE(
    "with nobody to ask, a visitor's wallet is refused, that is not remembered, and cash works") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  const invoice::Pay pay{away.bill({thing(400)}, mei).id, {{Method::wallet, cents(400)}}};
  const Position before = away.position();
  CHECK(away.when(invoice::pay, pay, "key").error().code == Refusal::home_unreachable);
  CHECK(away.position() == before);
  CHECK(away.pay(pay.invoice_id, Method::cash, 400)->status == invoice::Status::paid);
  CHECK(away.purse().home == "Other (X)");
}

TEST_CASE("a visitor cannot spend more than home has, and a hold that was not used is given back") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  const auto short_of = both.pay_away(1001).error();
  CHECK(short_of.code == Refusal::insufficient_funds);
  CHECK(short_of.details.limit == 1000);

  const invoice::Pay overpaid{away.bill({thing(600)}, mei).id,
                              {{Method::wallet, cents(500)}, {Method::card, cents(500)}}};
  CHECK(both.visit(invoice::pay, overpaid).error().code == Refusal::overpayment);
  CHECK(home.credit() == "500+0");
  both.deliver();
  CHECK(home.credit() == "1000+0");
  both.check_books();
}

TEST_CASE("two equal tenders take two holds") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  const invoice::NewTender half{Method::wallet, cents(300)};
  accepted(both.visit(invoice::pay, {away.bill({thing(600)}, mei).id, {half, half}}));
  both.deliver();
  CHECK(home.credit() == "400+0");
  both.check_books();
}

TEST_CASE("only credit that is free can be paid out away from home") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(400);
  home.given(offers::add_top_up_offer, {"More", cents(1000), off(10)});
  home.top_up(1000);
  CHECK(both.visit(wallet::withdraw, {mei, cents(500), Method::cash, "Asked"})
            .error()
            .details.limit == 400);
  accepted(both.visit(wallet::withdraw, {mei, cents(400), Method::cash, "Asked"}));
  both.deliver();
  CHECK(home.credit() == "1000+100");
  CHECK(away.when(wallet::grant_bonus, {mei, cents(1), {}, "Why"}).error().code ==
        Refusal::wallet_elsewhere);
  both.check_books();
}

TEST_CASE("a top-up away can be spent there at once, and then goes home") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(200);
  const auto deposit = away.top_up(1000);
  CHECK(away.pay(away.bill({thing(300)}, mei).id, Method::wallet, 300).has_value());
  accepted(both.pay_away(800));
  both.deliver();
  CHECK(home.credit() == "100+0");

  away.top_up(500);
  both.deliver();
  CHECK(away.credit() == "0+0");
  CHECK(home.credit() == "600+0");
  accepted(both.visit(wallet::refund_deposit, {mei, deposit.id, cents(250), "Too much"}));
  both.deliver();
  CHECK(home.credit() == "350+0");
  both.check_books();
}

TEST_CASE("no time releases a hold, and a capture after a forced release is a debt") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  const auto bill = accepted(both.pay_away(700));
  home.at("2027-03-06T19:00:00Z");
  const auto held = home.see(roaming::show_roaming, {}).holds;
  REQUIRE(held.size() == 1);
  CHECK(home.when(players::erase_player, {mei, "Asked", true}).error().code ==
        Refusal::player_has_balance);

  home.by_manager = false;
  CHECK(home.when(roaming::force_release, {held[0].id, "Gone"}).error().code == Refusal::forbidden);
  home.by_manager = true;
  home.given(roaming::force_release, {held[0].id, "Gone"});
  accepted(home.pay(home.bill({thing(1000)}, mei).id, Method::wallet, 1000));
  both.deliver();
  CHECK(home.credit() == "0+0");
  CHECK(home.total(Ledger::chain_late_captures) == 700);
  CHECK(home.total(Ledger::chain_venues) == -700);
  CHECK(home.when(roaming::force_release, {held[0].id, "Again"}).error().code ==
        Refusal::hold_ended);

  // The wallet never paid, so it is not the wallet that is paid back.
  accepted(away.refund(bill.id, 200));
  both.deliver();
  CHECK(home.credit() == "0+0");
  CHECK(home.total(Ledger::chain_late_captures) == 500);

  CHECK(home.when(roaming::pay_venue, {away.venue, cents(501)}).error().code ==
        Refusal::overpayment);
  home.given(roaming::pay_venue, {away.venue, cents(500)});
  TwoVenues::deliver(home, away);
  CHECK(away.total(Ledger::chain_venues) == 0);
  CHECK(away.total(Ledger::till_bank_transfer) == 500);
  both.check_books();
}

TEST_CASE("a request for a hold that comes after its void holds nothing") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  const auto late = away.given(roaming::ask_for_hold, {home.venue, mei, cents(600)});
  away.given(roaming::void_holds, {});
  both.deliver();
  CHECK(home.when(roaming::place_hold, late).error().code == Refusal::hold_ended);
  CHECK(home.credit() == "1000+0");
}

TEST_CASE(
    "a home that was restored is told again what it had acknowledged, and takes it from the "
    "wallet") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.top_up(1000);
  accepted(both.pay_away(100));
  both.deliver();
  const Position kept = home.position();

  // As the lost machine granted and acknowledged it.
  Enquiries enquiries;
  const invoice::Pay pay{away.bill({thing(950)}, mei).id, {{Method::wallet, cents(950)}}};
  REQUIRE_FALSE(both.attempt(invoice::pay, pay, enquiries));
  const auto hold = away.given(roaming::ask_for_hold, enquiries.question.as<roaming::Want>());
  enquiries.answers.push_back(
      Value::of(roaming::Grant{hold.hold_id, hold.want, {{.amount = cents(950)}}}));
  accepted(both.attempt(invoice::pay, pay, enquiries));
  away.given(roaming::acknowledge, {home.venue, {hold.hold_id}, kept + 5});

  away.meet(home, {kept});
  CHECK(roaming::notes_for(away.engine().rows(), home.venue).notes.size() == 1);
  both.deliver();
  CHECK(home.credit() == "0+0");
  CHECK(home.total(Ledger::chain_late_captures) == 50);
  both.check_books();
}

TEST_CASE("nothing leaves a frozen wallet until a manager has checked it") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const auto deposit = home.top_up(1000);
  const sync::Entry freeze = freeze_of(mei, -300);
  accepted(home.adopt(freeze));
  CHECK(home.purse().is_frozen);
  CHECK(home.pay(home.bill({thing(1)}, mei).id, Method::wallet, 1).error().code ==
        Refusal::wallet_frozen);
  CHECK(home.when(wallet::withdraw, {mei, cents(1), Method::cash, "Why"}).error().code ==
        Refusal::wallet_frozen);
  CHECK(home.when(wallet::refund_deposit, {mei, deposit.id, {}, "Why"}).error().code ==
        Refusal::wallet_frozen);
  CHECK(both.pay_away(1).error().code == Refusal::wallet_frozen);
  home.top_up(50);

  CHECK(home.when(roaming::thaw, {mei, cents(-1051), "Why"}).error().code ==
        Refusal::insufficient_funds);
  home.given(roaming::thaw, {mei, cents(-300), "Spent before the restore"});
  accepted(home.adopt(freeze));
  CHECK_FALSE(home.purse().is_frozen);
  CHECK(home.credit() == "750+0");
  both.deliver();
  both.check_books();
}

TEST_CASE("credit that a restore lost and that was spent elsewhere is not there to spend again") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const auto capture = [&] {
    both.home.given(
        roaming::take_notes,
        {both.away.venue, {{TransferId{7}, roaming::Purpose::capture, both.mei, cents(800)}}});
  };
  const auto thaw = [&] {
    both.home.given(roaming::thaw, {both.mei, cents(1000), "A lost top-up"});
  };
  accepted(home.adopt(freeze_of(mei, 1000)));
  SUBCASE("the capture comes again before the thaw") {
    capture();
    thaw();
  }
  SUBCASE("it comes after") {
    thaw();
    capture();
  }
  SUBCASE("the top-up was made away, and comes again later") {
    capture();
    away.top_up(1000);
    both.deliver();
  }
  CHECK(home.credit() == "200+0");
  CHECK(home.total(Ledger::chain_late_captures) == 0);
  home.check_books();
}

TEST_CASE("a duplicate's freeze stops the wallet of who stays, and its adjustment goes there") {
  Branch home;
  const PlayerId twin = home.given(players::register_player, {"Mei Ling"}).id;
  home.given(players::merge_players, {home.mei, twin});
  accepted(home.adopt(freeze_of(twin, 400)));
  CHECK(home.purse().is_frozen);
  home.given(roaming::thaw, {twin, cents(400), "A lost top-up"});
  CHECK_FALSE(home.purse().is_frozen);
  CHECK(home.credit() == "400+0");
  home.check_books();
}

TEST_CASE("a top-up for someone whose home has erased them stays where their name is known") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  away.top_up(7000);
  home.given(players::erase_player, {.player_id = mei, .reason = "Asked"});
  away.given(roaming::send_home, {home.venue});
  CHECK(away.adopt(home.entry_of(mei)).error().code == Refusal::player_has_balance);

  both.deliver();
  CHECK(home.credit() == "0+0");
  CHECK(away.credit() == "7000+0");
  CHECK(roaming::peers_waited_for(away.engine().rows()).empty());
  CHECK(away.adopt(home.entry_of(mei)).error().code == Refusal::player_has_balance);
  away.given(wallet::withdraw, {mei, cents(7000), Method::cash, "Leaving"});
  accepted(away.adopt(home.entry_of(mei)));
  both.check_books();
}

TEST_CASE("a duplicate is merged at the home of who stays, and its credit follows") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const PlayerId twin = away.given(players::register_player, {"Mei Ling"}).id;
  away.given(offers::add_top_up_offer, {"More", cents(1000), off(10)});
  away.given(wallet::make_deposit, {twin, cents(1000), Method::cash});
  CHECK(away.when(players::merge_players, {mei, twin}).error().code == Refusal::wallet_elsewhere);

  accepted(home.adopt(away.entry_of(twin)));
  home.given(players::merge_players, {mei, twin});
  accepted(away.adopt(home.entry_of(twin)));
  both.deliver();
  CHECK(home.credit() == "1000+0");
  CHECK(away.credit() == "0+100");
  CHECK(roaming::peers_waited_for(away.engine().rows()).empty());
  both.check_books();
}

namespace {

/// Two venues that trade at random, over a link that loses, repeats and delays.
struct BadLink : TwoVenues {
  explicit BadLink(unsigned seed) : random(seed) {}

  int roll(int sides) { return static_cast<int>(random() % sides); }
  template <class Item>
  const Item& any_of(const std::vector<Item>& items) {
    return items[random() % items.size()];
  }

  void step() {
    const std::int64_t amount = 1 + roll(400);
    const int what = roll(8);
    if (what == 0) put_in += (roll(2) == 0 ? home : away).top_up(amount).amount.minor();
    if (what == 1 && home.pay(home.bill({thing(amount)}, mei).id, Method::wallet, amount))
      spent += amount;
    if (const auto bill = what == 2 ? pay_away(amount) : not_found(""); bill) {
      spent += amount;
      paid.push_back(bill->id);
    }
    if (what == 3) {
      requests.push_back(away.given(roaming::ask_for_hold, {home.venue, mei, cents(amount)}));
      away.given(roaming::void_holds, {});
    }
    if (what == 4 && !requests.empty())
      std::ignore = home.when(roaming::place_hold, any_of(requests));
    if (what == 5) {
      away.given(roaming::send_home, {home.venue});
      batches.push_back(roaming::notes_for(away.engine().rows(), home.venue));
    }
    if (what == 6 && !batches.empty()) {
      const auto taken = home.given(roaming::take_notes, any_of(batches));
      if (roll(2) == 0) away.given(roaming::acknowledge, taken);
    }
    if (what == 7 && !paid.empty() && away.refund(any_of(paid), 10)) spent -= 10;
  }

  std::mt19937 random;
  std::int64_t put_in = 0;
  std::int64_t spent = 0;
  std::vector<roaming::PlaceHold> requests;
  std::vector<roaming::TakeNotes> batches;
  std::vector<InvoiceId> paid;
};

}  // namespace

TEST_CASE(
    "whatever is lost, repeated or late, no credit is spent twice and the two accounts meet") {
  for (const unsigned seed : {1, 2, 3}) {
    INFO("seed ", seed);
    BadLink both(seed);
    for (int step = 0; step < 150; ++step) {
      both.step();
      REQUIRE(both.spent <= both.put_in);
      REQUIRE(both.home.purse().base >= Money{});
    }
    both.deliver();
    CHECK(both.spent > 0);
    CHECK(both.home.purse().base.minor() == both.put_in - both.spent);
    CHECK(both.home.total(Ledger::wallet_held) == 0);
    CHECK(both.home.total(Ledger::chain_late_captures) == 0);
    both.check_books();
  }
}

}  // namespace baize::testing::roaming_test
