#include "gateway/links/phone_numbers.h"

#include <algorithm>
#include <array>

namespace baize::gateway {
namespace {

/// How many digits follow a country's calling code.
struct Plan {
  std::string_view code;
  std::size_t fewest;
  std::size_t most;
  /// Elsewhere a leading 0 is dialled only from inside the country.
  bool keeps_zero = false;
};

constexpr std::array plans{Plan{"1", 10, 10}, Plan{"34", 9, 9},   Plan{"39", 6, 11, true},
                           Plan{"44", 9, 10}, Plan{"52", 10, 10}, Plan{"55", 10, 11},
                           Plan{"351", 9, 9}};

/// No calling code begins with another.
const Plan* plan_of(std::string_view digits) {
  const auto* found =
      std::ranges::find_if(plans, [&](const Plan& plan) { return digits.starts_with(plan.code); });
  return found == plans.end() ? nullptr : found;
}

/// Less what only sets the digits apart. A pasted number brings spaces, dashes and direction marks
/// from the block of general punctuation, U+2000 to U+203F.
std::string bare(std::string_view typed) {
  std::string text;
  while (!typed.empty()) {
    std::size_t size = 1;
    if (typed.starts_with("(0)") || typed.starts_with("\xE2\x80")) {
      size = 3;
    } else if (typed.starts_with("\u00a0")) {
      size = 2;
    } else if (std::string_view(" -./()").find(typed.front()) == std::string_view::npos) {
      text += typed.front();
    }
    typed.remove_prefix(std::min(size, typed.size()));
  }
  return text;
}

std::string with_code(std::string digits, const std::string& code) {
  constexpr std::size_t usual_most = 10;
  const Plan* plan = plan_of(code);
  if (code == "1" && digits.starts_with("011")) return digits.substr(3);
  if (digits.starts_with(code) && digits.size() > (plan ? plan->most : usual_most)) return digits;
  if (digits.starts_with('0') && !(plan && plan->keeps_zero)) digits.erase(0, 1);
  return code + digits;
}

bool is_whole(std::string_view digits) {
  if (digits.find_first_not_of("0123456789") != std::string_view::npos) return false;
  if (digits.size() < 8 || digits.size() > 15 || digits.starts_with('0')) return false;
  const Plan* plan = plan_of(digits);
  if (!plan) return true;
  const std::size_t length = digits.size() - plan->code.size();
  return length >= plan->fewest && length <= plan->most;
}

}  // namespace

std::optional<std::string> in_e164(std::string_view typed,
                                   std::optional<std::int64_t> calling_code) {
  std::string digits = bare(typed);
  if (digits.starts_with('+')) {
    digits.erase(0, 1);
  } else if (digits.starts_with("00")) {
    digits.erase(0, 2);
  } else if (calling_code) {
    digits = with_code(digits, std::to_string(*calling_code));
  } else {
    return std::nullopt;
  }
  return is_whole(digits) ? std::optional("+" + digits) : std::nullopt;
}

}  // namespace baize::gateway
