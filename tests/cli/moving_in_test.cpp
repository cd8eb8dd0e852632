#include <doctest/doctest.h>

#include "tests/cli/either_way.h"
#include "tests/cli/weekend.h"

namespace baize::testing::outside_in::moving_in_test {

TEST_CASE("sales are imported from the command line, which names the option that a file needs") {
  House house;
  either_way(house);
  const auto import = [&](Words flags, const std::string& price = "2.50") {
    flags.insert(flags.begin(), {"import", "sales", "-"});
    return house.run(flags, "Ref,When,Qty,\"Each, net\"\nA1,01/02/2018 20:00,2," + price + "\n");
  };
  CHECK_ENDS(import({}), 2, "--column FIELD=HEADER");
  Words flags{"--column",  "invoice=Ref", "--column",
              "time=When", "--column",    "unit_price=Each, net"};
  CHECK_ENDS(import(flags), 2, "--dates dmy");
  flags.insert(flags.end(), {"--dates", "dmy"});
  const auto with = [&](const std::string& flag) {
    Words all = flags;
    all.push_back(flag);
    return all;
  };

  CHECK(import(with("--dry-run")).out ==
        "1 invoice of 1 line, from 2018-02-01 to 2018-02-01, totalling EUR 5.00: 1 new.\n");
  CHECK(import(with("--json")).out == "{\"invoices\":1,\"lines\":1,\"total\":500}\n");
  CHECK_ENDS(import(flags), 0, "already imported; nothing changed");
  CHECK_ENDS(import(flags, "3"), 2, "Use --replace");
  CHECK(import(with("--replace"), "3").status == 0);
  CHECK(contains(house.run({"replay", "--day", "2018-02-01"}).out,
                 "invoice A1 was corrected by 1.00"));
  CHECK(contains(house.run({"replay", "--day", "2018-02-01"}).out, "Closing balances"));
  CHECK(house.run({"reconcile", "--strict"}).status == 0);
}

TEST_CASE("members and a menu are imported from the command line") {
  House house;
  CHECK(house.run({"import", "members", "-"}, "name,credit,points\nAna,1200.50,1\n").out ==
        "1 member with EUR 1,200.50 of credit, 1 point and 0 stamps: 1 new.\n");
  CHECK_ENDS(house.run({"import", "members", "-"}, "id,name\n1,Bo\n1,Cy\n"), 2,
             "Lines 2 and 3 have the same id");
  CHECK(house.run({"import", "menu", "-", "--json"}, "name,price\nTea,2\n").json()["added"] == 1);
  CHECK_ENDS(house.run({"import", "sales", "-"}, "invoice,date,total\n1,2199-01-01,2\n"), 2,
             "Line 2 is dated after today");
}

}  // namespace baize::testing::outside_in::moving_in_test
