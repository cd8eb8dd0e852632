#include <algorithm>
#include <array>
#include <utility>

#include "events/money.h"
#include "events/text.h"

namespace baize {
namespace {

/// ISO 4217 codes by their exponent.
constexpr std::array<std::pair<int, std::string_view>, 3> codes{{
    {0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"},
    {3, "BHD IQD JOD KWD LYD OMR TND"},
    {2,
     "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD "
     "CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD "
     "GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD "
     "MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP "
     "PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS "
     "TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG"},
}};

}  // namespace

std::optional<Currency> find_currency(std::string_view code) {
  for (const auto& [exponent, list] : codes) {
    if (std::ranges::count(split(list, ' '), code) > 0) {
      return Currency{std::string(code), exponent};
    }
  }
  return std::nullopt;
}

}  // namespace baize
