#include "gateway/core/offers.h"

#include <algorithm>

namespace baize::core {
namespace {

using chain::Aspect;
using chain::Topic;

/// Notes the edit if it does.
bool wins(sync::Filed& filed, const Offerer& offerer, const chain::Change& change) {
  const sync::Edit edit{change.aspect, change.at, 0, offerer.seat_id};
  const auto last = std::ranges::find(filed.edits, change.aspect, &sync::Edit::aspect);
  if (last == filed.edits.end()) {
    filed.edits.push_back(edit);
    return true;
  }
  const bool had_seen = last->seat_id == offerer.seat_id || last->version <= change.version;
  if (!had_seen && change.at < last->at) return false;
  *last = edit;
  return true;
}

void take_card(sync::Person& person, const sync::Person& offered, CardId card) {
  std::erase_if(person.cards, [&](const sync::CardText& held) { return held.id == card; });
  const auto given = std::ranges::find(offered.cards, card, &sync::CardText::id);
  if (given != offered.cards.end()) person.cards.push_back(*given);
}

void take_aspect(sync::Filed& filed, const Offerer& offerer, const sync::Offer& offer) {
  sync::Person& person = *filed.entry.person;
  const sync::Person& offered = *offer.entry.person;
  const Aspect aspect = offer.change.aspect;
  if (aspect == Aspect::card)
    return take_card(person, offered, id_cast<CardId>(offer.change.part_id));
  person.excluded_until = std::max(person.excluded_until, offered.excluded_until);
  if (!wins(filed, offerer, offer.change)) return;

  if (aspect == Aspect::details) {
    std::tie(person.name, person.email, person.phone, person.nickname) =
        std::tie(offered.name, offered.email, offered.phone, offered.nickname);
  }
  if (aspect == Aspect::tier)
    std::tie(person.tier_id, person.tier_until) = std::tie(offered.tier_id, offered.tier_until);
  if (aspect == Aspect::bar) person.bar_reason = offered.bar_reason;
  if (aspect == Aspect::legal_hold) person.legal_hold = offered.legal_hold;
}

/// The first merge of a duplicate to arrive stands, and none may close a circle.
void take_merge(Directory& directory, sync::Filed duplicate, PlayerId into) {
  auto stays = directory.find_person(into);
  sync::Person& person = *duplicate.entry.person;
  if (!stays || person.merged_into || stays->entry.id == duplicate.entry.id) return;
  const auto id = id_cast<PlayerId>(duplicate.entry.id);
  const bool is_erased = person.erased || stays->entry.person->erased;
  person.merged_into = id_cast<PlayerId>(stays->entry.id);
  const VenueId home = person.home_id;
  directory.file(std::move(duplicate));
  if (is_erased) directory.erase(id, home);
}

void take_person(Directory& directory, const Offerer& offerer, const sync::Offer& offer) {
  const sync::Person& offered = *offer.entry.person;
  const AnyId id = offer.entry.id;
  if (offered.erased) return directory.erase(id_cast<PlayerId>(id), offered.home_id);

  auto filed = directory.find(Topic::person, id);
  if (!filed) {
    const auto home = directory.find(Topic::peer, id_cast(offered.home_id));
    filed = {{.topic = Topic::person,
              .id = id,
              .currency = home ? home->entry.peer->currency : offerer.currency,
              .person = offered}};
    filed->entry.person->merged_into.reset();
  }
  if (offer.change.aspect == Aspect::merge && offered.merged_into)
    return take_merge(directory, std::move(*filed), *offered.merged_into);
  // A bar or an exclusion that was meant for a duplicate is for whoever they turned out to be.
  if (filed->entry.person->merged_into && offer.change.aspect != Aspect::details)
    filed = directory.find_person(id_cast<PlayerId>(id));
  if (filed->entry.person->erased) return;
  take_aspect(*filed, offerer, offer);
  directory.file(std::move(*filed));
}

void take_game_type(Directory& directory, const Offerer& offerer, const sync::Offer& offer) {
  const AnyId id = id_cast(offer.entry.game_type->id);
  auto filed = directory.find(Topic::game_type, id)
                   .value_or(sync::Filed{{.topic = Topic::game_type, .id = id}});
  if (!filed.entry.by_head_office && wins(filed, offerer, offer.change))
    filed.entry.game_type = offer.entry.game_type;
  directory.file(std::move(filed));
}

}  // namespace

void take_offer(Directory& directory, const Offerer& offerer, const sync::Offer& offer) {
  if (offer.entry.person) take_person(directory, offerer, offer);
  if (offer.entry.game_type) take_game_type(directory, offerer, offer);
}

}  // namespace baize::core
