#include "projections/players/players.h"
#include "projections/takings/reports.h"
#include "tests/support/old_till.h"
#include "tests/support/two_venues.h"

namespace baize::testing::moving_in_members_test {

struct Members : MovingIn {
  players::PlayerView find(const std::string& text) {
    const auto found = see(players::list_players, {.q = text}).players;
    REQUIRE(found.size() == 1);
    return found.front();
  }
  /// Credit, points and stamps.
  std::string holds(const std::string& text) {
    const auto has = see(wallet::show_wallet, {find(text).id});
    return fmt::format("{} {} {}", has.base.minor(), has.points, has.stamps);
  }
  std::int64_t all_credit() { return see(takings::report_wallets, {}).base.minor(); }

  std::string list =
      "Member No,Full Name,Mobile,E-mail,Card No,Level,Balance (EUR),Points,Stamps,Notes\n"
      "007,Ana Silva,+351 912 345 678,ana@example.com,04:A1:B2:C3,Gold,25.50,120,3,VIP\n"
      "8,Bo Tan,,,,Member,0,,,Card\n";
};

TEST_CASE_FIXTURE(Members, "members come with their details and balances, once") {
  const TierId gold = given(offers::add_tier, {"GOLD"}).id;
  const auto first = members(list);
  REQUIRE(effects(first) == "2 added");
  CHECK(first->new_tiers == Lines{"Member"});
  CHECK(first->unread == Lines{"Notes"});
  const auto ana = find("04a1b2c3");
  CHECK(open(ana.name) == "Ana Silva");
  CHECK(open(ana.email.value()) == "ana@example.com");
  CHECK(open(ana.external_ids.at(0).external_id) == "007");
  CHECK(ana.tier_id == gold);
  CHECK(holds("912345678") == "2550 120 3");
  CHECK(see(wallet::show_statement, {ana.id}).entries.at(0).reason == wallet::Reason::opening);

  accepted(pay(bill({thing(1000)}, ana.id).id, terms::Method::wallet, 1000));
  given(players::change_player, {.player_id = ana.id, .name = "Ana Costa"});
  const Position before = position();
  CHECK(effects(members(list)) == "2 unchanged");
  CHECK(effects(members("name;id;credit\nANA SILVA;7;25,5\n")) == "1 unchanged");
  CHECK(effects(members("name,phone,credit\nAna Silva,912345678,25.50\n")) == "1 unchanged");
  CHECK(position() == before);
  CHECK(holds("Ana Costa") == "1550 120 3");
  check_books();
}

TEST_CASE_FIXTURE(Members,
                  "a member who has grown is extended, and any other change is asked about") {
  accepted(members("name,card\nAna,1111\nBo,2222\n"));
  CHECK(effects(members("name,card,credit,points\nAna,1111,10,5\nBo,2222,,\nCy,,1,\n")) ==
        "1 added, 1 extended, 1 unchanged");
  accepted(members("id,name,card\n1,Ana,1111\n"));

  const std::string later = "id,name,card,credit,points\n9,Di,,7,\n1,Anna,3333,4,8\n";
  CHECK(effects(members(later)) == "import_conflict at 3");
  CHECK(all_credit() == 1100);
  CHECK(effects(members(later, {.replace = true})) == "1 added, 1 replaced");
  CHECK(holds("3333") == "400 8 0");
  CHECK(find("Anna").cards.size() == 1);
  check_books();
}

TEST_CASE_FIXTURE(Members, "a member whose every detail has changed is still not paid twice") {
  accepted(members("name,credit\nAna,10\n"));
  given(players::change_player,
        {.player_id = find("Ana").id, .name = "Annie", .phone = "912345678"});
  CHECK(effects(members("name,phone,credit\nAnnie,912345678,10\n", {.replace = true})) ==
        "1 replaced");
  CHECK(all_credit() == 1000);
}

TEST_CASE_FIXTURE(Members, "replacing cannot take back credit that has been spent") {
  accepted(members("name,credit\nAna,10\n"));
  accepted(pay(bill({thing(800)}, find("Ana").id).id, terms::Method::wallet, 800));
  CHECK(effects(members("name,credit\nBo,1\nAna,7.99\n", {.replace = true})) ==
        "insufficient_funds at 3 in credit");
  CHECK(all_credit() == 200);
  CHECK(effects(members("name,credit\nAna,8\n", {.replace = true})) == "1 replaced");
  CHECK(all_credit() == 0);
  check_books();
}

TEST_CASE_FIXTURE(Members, "a household and namesakes stay apart, in any order") {
  CHECK(
      effects(members("name,phone,credit\nAna,912345678,1\nRui,912345678,2\nAna,933333333,4\n")) ==
      "3 added");
  CHECK(
      effects(members("name,phone,credit\nAna,933333333,4\nRui,912345678,2\nAna,912345678,1\n")) ==
      "3 unchanged");
  CHECK(effects(members("name,phone,credit\nAna,944444444,8\n")) == "1 added");
  CHECK(effects(members("name,phone,credit\nAna Costa,933333333,4\n")) == "import_conflict at 2");
  CHECK(effects(members("name,phone\nEva,912345678\n")) == "1 added");
  CHECK(all_credit() == 1500);

  const std::string head = "name,phone,email,credit\n";
  const std::string father = "Li,955555555,old@example.com,1\n";
  const std::string son = "Li,955555555,young@example.com,2\n";
  accepted(members(head + father + son));
  CHECK(effects(members(head + son + father)) == "2 unchanged");
}

TEST_CASE_FIXTURE(Members,
                  "somebody who was registered by hand gets their balances, and no double") {
  given(players::change_player,
        {.player_id = mei, .email = "mei@example.com", .phone = "0123456789"});
  CHECK(effects(members("name,phone,email,credit\nmei,+60123456789,old@example.com,5\n")) ==
        "import_conflict at 2");
  CHECK(effects(members("name,phone,credit\nmei,+60123456789,5\n")) == "1 extended");
  CHECK(effects(members("name,phone,credit\nmei,+60123456789,5\n")) == "1 unchanged");
  CHECK(holds("Mei") == "500 0 0");
  check_books();
}

TEST_CASE_FIXTURE(Members,
                  "an erased member does not come back, and a merged one is not paid twice") {
  accepted(members(list));
  const PlayerId ana = find("Ana").id;
  given(players::merge_players, {mei, ana});
  CHECK(effects(members(list)) == "2 unchanged");
  CHECK(credit() == "2550+0");

  given(wallet::withdraw, {mei, cents(2550), terms::Method::cash, "Leaving"});
  given(players::erase_player, {mei, "Asked", true});
  CHECK(effects(members(list)) == "1 unchanged, 1 erased");
  CHECK(effects(members("name,email,credit\nAna Silva,ana@example.com,99\n", {.replace = true})) ==
        "1 erased");
  CHECK(see(players::list_players, {.q = "Ana"}).players.empty());
  CHECK(all_credit() == 0);
  check_books();
}

TEST_CASE_FIXTURE(Members, "a list of members is refused whole, with the line at fault") {
  accepted(members("id,name,card\n1,Ana,1111\n"));
  const Position before = position();
  const auto fault = [&](const std::string& line) {
    return effects(members("id,name,card,email,credit,points\n5,Cy,5555,,1,\n" + line));
  };
  CHECK(fault("05,Di,,,,") == "duplicate_row at 2, 3 in id");
  CHECK(fault("6,Di,55-55,,,") == "duplicate_row at 2, 3 in card");
  CHECK(fault("6,Di,1111,,,") == "card_taken at 3");
  CHECK(fault("6,Di,6.01112E+15,,,") == "bad_text at 3 in card");
  CHECK(fault("6,Di,12,,,") == "too_short at 3 in card");
  CHECK(fault("6,,,,3,") == "missing at 3 in name");
  CHECK(fault("6,Di,,di at home,,") == "not_allowed at 3 in email");
  CHECK(fault("6,Di,,,-2,") == "too_small at 3 in credit");
  CHECK(fault("6,Di,,,,1.5") == "too_precise at 3 in points");
  CHECK(effects(members("name,credit\nDi,1\ndi,2\n")) == "duplicate_row at 2, 3 in name");
  CHECK(position() == before);
}

TEST_CASE_FIXTURE(Members, "columns are matched as told, and a totals row is nobody") {
  const std::string file =
      "Who,Surname,Credit,\"Owed, net\"\nSuma,Rao,100,1\nAna,,100,2\nTotal,,200,3\n";
  CHECK(effects(members(file)) == "missing_column at 1 in name");
  CHECK(effects(members(file, {.columns = "name=Who,phone=Tel"})) == "missing_column at 1 in Tel");
  CHECK(effects(members(file, {.columns = "nick=Who"})) == "not_allowed, see columns");
  CHECK(effects(members(file, {.columns = R"(name=who,"balance=Owed, net")"})) == "2 added");
  CHECK(holds("Suma Rao") == "100 0 0");
  CHECK(effects(members("name,credit\nBo,1\nSuma,2\n")) == "2 added");
}

TEST_CASE_FIXTURE(Members,
                  "a card that has passed to someone else does not make them its old holder") {
  accepted(members("name,phone,card,credit\nGil,912000111,1111,100\n"));
  const std::string gil = "Gil,912000111,2222,100\n";
  SUBCASE("in a later file") {
    accepted(members("name,phone,card,credit\n" + gil, {.replace = true}));
  }
  SUBCASE("in the same file") {}
  accepted(members("name,phone,card,credit\n" + gil + "Hal,,1111,5\n", {.replace = true}));
  CHECK(holds("Gil") == "10000 0 0");
  CHECK(holds("1111") == "500 0 0");
  CHECK(all_credit() == 10500);
}

TEST_CASE_FIXTURE(Members, "one of many with the same name is found again") {
  std::string guests = "name,phone,credit\n";
  for (int number = 100; number < 160; ++number) guests += fmt::format("Guest,912000{},\n", number);
  guests += "Guest,,100\n";
  accepted(members(guests));
  CHECK(effects(members(guests)) == "61 unchanged");
}

TEST_CASE_FIXTURE(Members,
                  "a phone under another name is a stranger's, unless it is the same and in use") {
  accepted(members("name,phone\nIvy,912000111\nKim,+351917778899\n"));
  given(players::erase_player, {find("Ivy").id});
  CHECK(effects(members("name,phone,credit\nJon,912000111,80\nLou,+351937778899,5\n")) ==
        "2 added");
}

TEST_CASE_FIXTURE(TwoVenues, "a balance is brought forward only at its wallet's home") {
  home.given(players::issue_card, {mei, "1111"});
  accepted(away.adopt(home.entry_of(mei)));
  const auto file =
      gateway::old_till::read_members({}, "name,card,credit\nMei,1111,10\n", {"EUR", 2});
  CHECK(effects(home.when(moving_in::import_members, *file)) == "1 extended");
  CHECK(effects(away.when(moving_in::import_members, *file)) == "wallet_elsewhere at 2");
}

}  // namespace baize::testing::moving_in_members_test
