#include "projections/lobby/public_name.h"

#include <doctest/doctest.h>

namespace baize::lobby::public_name_test {

TEST_CASE("a public screen gets a first name and a last initial, however the name was typed") {
  CHECK(first_name_and_initial("Ana Maria da Silva") == "Ana S.");
  CHECK(first_name_and_initial("Silva, Ana") == "Ana S.");
  CHECK(first_name_and_initial("Ana\u00a0 Álvarez") == "Ana Á.");
  CHECK(first_name_and_initial("Ana A\u0301lvarez") == "Ana A\u0301.");
  CHECK(first_name_and_initial("太郎\u3000山田") == "太郎 山.");
  CHECK(first_name_and_initial("John Smith, Jr.") == "John S.");
  CHECK(first_name_and_initial("Dr. Maria Costa III") == "Maria C.");
  CHECK(first_name_and_initial("山田太郎") == "山*郎");
  CHECK(first_name_and_initial("joao.silva@example.pt") == "joao");
  CHECK(first_name_and_initial("Zoë") == "Zoë");
  CHECK(first_name_and_initial(",").empty());
}

}  // namespace baize::lobby::public_name_test
