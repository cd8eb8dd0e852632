#include "events/row_key.h"

#include <random>

#include "events/text.h"
#include "tests/support/printing.h"

namespace baize::testing {
namespace {

std::string bytes_of(const RowKey& key) {
  std::string bytes;
  key.append_to(bytes);
  return bytes;
}

}  // namespace

TEST_CASE("row keys sort as their fields do, negative numbers first") {
  CHECK(RowKey::of(1, cents(-5)) < RowKey::of(1, cents(0)));
  CHECK(RowKey::of(1, Day{255}, cents(9)) < RowKey::of(1, Day{256}, cents(1)));
  CHECK(RowKey::of(1, Day{-1}) < RowKey::of(1, Day{0}));
  CHECK(RowKey::last_of(1).next() == RowKey::of(2));
  CHECK(RowKey::of(2).previous() == RowKey::last_of(1));
}

TEST_CASE("a row key's bytes are its fields, high byte first, wherever they fall") {
  const AnyId id{0x0102'0304'0506'0708};
  CHECK(to_hex(bytes_of(RowKey::of(0xabcd, id, Day{1}, true, id))) ==
        "abcd0102030405060708800000010101020304050607080000000000");
  CHECK(to_hex(bytes_of(RowKey::last_of(0xabcd, id))) ==
        "abcd0102030405060708ffffffffffffffffffffffffffffffffffff");
  CHECK(RowKey::of(0xabcd, id, Day{1}, true, id).part(15, 8) == id.bits);
}

TEST_CASE("row keys compare, and step, as their bytes do") {
  std::mt19937 random(1);
  const auto any_bytes = [&] {
    // Long runs of the least and the greatest byte, for carries and shared prefixes.
    std::string bytes(RowKey::size, random() % 2 == 0 ? '\x00' : '\xff');
    bytes[random() % bytes.size()] = static_cast<char>(1 + (random() % 254));
    return bytes;
  };
  for (int round = 0; round < 2000; ++round) {
    const std::string one = any_bytes();
    const std::string other = any_bytes();
    const RowKey key = RowKey::from_bytes(one.data());
    CHECK(bytes_of(key) == one);
    CHECK((key < RowKey::from_bytes(other.data())) == (one < other));
    CHECK((key == RowKey::from_bytes(other.data())) == (one == other));

    std::string next = one;
    for (auto byte = next.rbegin(); ++*byte == 0;) ++byte;
    CHECK(bytes_of(key.next()) == next);
    CHECK(key.next().previous() == key);
  }
}

}  // namespace baize::testing
