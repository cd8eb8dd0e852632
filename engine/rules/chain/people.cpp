// A player has one id at every venue. Each venue seals their details under a key of its own.

#include <algorithm>

#include "engine/rules/chain/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/chain/chain.h"
#include "projections/chain/offers.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"

namespace baize::chain {
namespace {

using namespace players;

class Adoption {
 public:
  Adoption(Context& at, const sync::Adopt& command)
      : at_(at),
        command_(command),
        id_(id_cast<PlayerId>(command.entry.id)),
        theirs_(command.entry.person.value()),
        same_currency_(command.entry.currency == organisation::currency_of(at.rows).code) {}

  Outcome<void> run() {
    const auto* known = find_player(at_.rows, id_);
    if (known ? known->erased : theirs_.erased) return {};
    if (theirs_.erased) return erase();
    if (!known) enrol();
    if (theirs_.merged_into) return merge();
    if (player().merged_into) {
      // Core has the merge the other way round, so who stays here is this person.
      if (!is_settled(Aspect::merge)) return {};
      id_ = get_player(at_.rows, id_).id;
      take_restrictions(person_of(at_, id_));
      return {};
    }

    const sync::Person ours = person_of(at_, id_);
    take_details(ours);
    take_cards(ours);
    take_restrictions(ours);
    return take_tier(ours);
  }

 private:
  [[nodiscard]] const Player& player() const { return at_.rows.get<Player>(id_); }
  [[nodiscard]] bool is_settled(Aspect aspect, CardId card = {}) const {
    return !is_ahead(at_, command_, aspect, id_cast(card));
  }

  std::optional<Sealed> sealed(const std::optional<std::string>& text) {
    return text ? std::optional(at_.seal(id_, *text)) : std::nullopt;
  }

  template <class Event>
  void record_details() {
    at_.record(Event{id_, at_.seal(id_, theirs_.name), sealed(theirs_.email), sealed(theirs_.phone),
                     phone_handle(at_.secrets, theirs_.phone.value_or("")),
                     sealed(theirs_.nickname)});
  }

  Outcome<void> erase() {
    const ErasePlayer command{
        .player_id = id_, .reason = "they were erased elsewhere in the chain", .forfeit = true};
    return erase_player(at_, command).map([](const PlayerView&) {});
  }

  /// Credit cannot cross currencies, so in another they have a wallet here too.
  void enrol() {
    record_details<PlayerRegistered>();
    if (same_currency_ && !at_.rows.find<organisation::Venue>(theirs_.home_id))
      at_.record(HomeNamed{id_, theirs_.home_id});
  }

  Outcome<void> merge() {
    if (find_player(at_.rows, *theirs_.merged_into) == find_player(at_.rows, id_)) return {};
    return merge_players(at_, {*theirs_.merged_into, id_}).map([](const PlayerView&) {});
  }

  void take_details(const sync::Person& ours) {
    const auto details = [](const sync::Person& of) {
      return std::tie(of.name, of.email, of.phone, of.nickname);
    };
    if (is_settled(Aspect::details) && details(ours) != details(theirs_))
      record_details<PlayerChanged>();
  }

  /// A number that is someone else's here stays theirs.
  void take_cards(const sync::Person& ours) {
    const auto lacks = [&](const sync::Person& person, CardId card) {
      return std::ranges::count(person.cards, card, &sync::CardText::id) == 0 &&
             is_settled(Aspect::card, card);
    };
    for (const sync::CardText& card : ours.cards) {
      if (lacks(theirs_, card.id)) at_.record(CardRevoked{id_, card.id});
    }
    for (const auto& [card, number, is_qr] : theirs_.cards) {
      const Digest handle = card_handle(at_.secrets, number);
      if (lacks(ours, card) && !at_.rows.find<CardOf>(handle))
        at_.record(CardIssued{id_, {card, at_.seal(id_, number), handle, is_qr}});
    }
  }

  void take_restrictions(const sync::Person& ours) {
    const Position before = at_.next_position();
    if (is_settled(Aspect::bar) && ours.bar_reason != theirs_.bar_reason) {
      if (theirs_.bar_reason) at_.record(PlayerBarred{id_, *sealed(theirs_.bar_reason)});
      if (!theirs_.bar_reason) at_.record(BarLifted{id_, *player().bar_reason});
    }
    if (theirs_.excluded_until > ours.excluded_until)
      at_.record(PlayerExcluded{id_, *theirs_.excluded_until});
    if (at_.next_position() != before) at_.carry_on();

    if (is_settled(Aspect::legal_hold) && ours.legal_hold != theirs_.legal_hold) {
      if (theirs_.legal_hold) at_.record(LegalHoldPlaced{id_, *sealed(theirs_.legal_hold)});
      if (!theirs_.legal_hold) at_.record(LegalHoldLifted{id_});
    }
  }

  /// A venue's own tier counts only where it is known. One of head office's is on its way.
  Outcome<void> take_tier(const sync::Person& ours) {
    const auto tier = theirs_.tier_id;
    if (!is_settled(Aspect::tier) ||
        (ours.tier_id == tier && ours.tier_until == theirs_.tier_until))
      return {};
    if (!tier || at_.rows.find<offers::Tier>(*tier)) {
      at_.record(TierSet{id_, tier, theirs_.tier_until});
    } else if (same_currency_ && origin_of(id_cast(*tier)) == 0) {
      return not_found("tier_id");
    }
    return {};
  }

  Context& at_;
  const sync::Adopt& command_;
  PlayerId id_;
  const sync::Person& theirs_;
  bool same_currency_;
};

}  // namespace

Outcome<void> adopt_person(Context& at, const sync::Adopt& command) {
  return Adoption(at, command).run();
}

}  // namespace baize::chain
