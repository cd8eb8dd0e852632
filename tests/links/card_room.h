#pragma once

#include "tests/outside_in/house.h"
#include "tests/outside_in/stand_in.h"

namespace baize::testing::outside_in {

inline const std::string twilio_account = "AC0123456789abcdef0123456789abcdef";
inline const std::string twilio_token = "not-a-real-token";

struct StandIns {
  StandIn twilio;
  StandIn push_service;
};

/// A served room that sends SMS to Portuguese numbers, with table 1 open for NLH 1/2 and empty. Its
/// clock stands at 20:00, and its server knows no outside service but the two stand-ins.
struct CardRoom : StandIns, House {
  explicit CardRoom(const std::string& name = "The Baize");

  /// Serves it again after a stop. These settings come before the usual ones.
  void reopen(Words settings = {});
  /// Such as "20:05:00".
  void at(const std::string& time) const;

  Json open_table(int number, const std::string& more = "") const;
  [[nodiscard]] std::string player(const std::string& name, const std::string& phone = "") const;
  [[nodiscard]] Client phone_of(const std::string& player) const {
    return House::phone_of(player, owner);
  }
  /// While a seat is free, joining the list is being called.
  Json join(const std::string& player) const;
  /// A new player with this number.
  Json call(const std::string& name, const std::string& phone = "912 345 678") const;
  void respond(const std::string& player, const std::string& answer) const;

  /// The events of one kind, such as "message_sent", oldest first.
  [[nodiscard]] std::vector<Json> events(const std::string& kind) const;
  /// Waits for the one with this number, from 1.
  Json event(const std::string& kind, std::size_t number = 1) const;
  /// A line for each, such as "Ana sms failed rejected 400 21211".
  [[nodiscard]] Words troubles() const;
  /// Sends one more SMS and waits for it, by when any that was due before it has been taken up.
  /// Returns how many others Twilio has had.
  std::size_t texts_once_settled();

  Client owner;
  std::string table;
  std::string list;

 private:
  std::size_t markers_ = 0;
};

}  // namespace baize::testing::outside_in
