// Checks ICM against the cases of poker-apprentice/icm-calculator and uoftcprg/pokerkit.
// Usage: icm_vectors FOLDER, where the folder holds icm.json.

#include <simdjson.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "projections/tournament/deals.h"
#include "tests/outside/vectors.h"

namespace baize::tournament {
namespace {

/// The cases are exact to six places, so their prizes are shared out in millionths.
constexpr std::int64_t million = 1'000'000;

std::int64_t millionths(std::string_view six_places) {
  std::string digits{six_places};
  std::erase(digits, '.');
  return std::stoll(digits);
}

testing::Tally check_folder(const std::string& folder) {
  simdjson::dom::parser parser;
  testing::Tally tally;
  for (const auto vector : parser.load(folder + "/icm.json").get_array()) {
    std::vector<std::int64_t> stacks;
    for (const std::int64_t stack : vector["stacks"]) stacks.push_back(stack);
    std::vector<Money> prizes;
    for (const std::int64_t prize : vector["payouts"]) prizes.emplace_back(prize * million);

    // A share may be a millionth from its nearest, so that the shares add up.
    std::size_t player = 0;
    for (const Money share : icm(stacks, prizes)) {
      const std::int64_t expected = millionths(vector["exact_6dp"].at(player++).get_string());
      tally.check(std::abs(share.minor() - expected) <= 1, simdjson::minify(vector));
    }
  }
  return tally;
}

}  // namespace
}  // namespace baize::tournament

int main(int count, char** words) {
  return baize::testing::check_vectors(count, words, baize::tournament::check_folder);
}
