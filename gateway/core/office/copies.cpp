// What is read from Core's copy of a venue's rows.

#include "events/flat.h"
#include "gateway/core/blind.h"
#include "gateway/core/directory.h"
#include "gateway/core/office/office.h"
#include "gateway/core/restores.h"
#include "projections/chain/offers.h"
#include "projections/organisation/organisation.h"
#include "replay/story.h"

namespace baize::core {
namespace {

/// With what a briefing holds besides, it must fit one message.
constexpr std::size_t largest_pattern = 780'000;

std::optional<std::string> name_of_player(Directory& directory, AnyId id) {
  const auto known = directory.find_person(id_cast<PlayerId>(id));
  if (!known) return std::nullopt;
  const sync::Person& person = *known->entry.person;
  return person.erased ? std::string(erased_name) : person.name;
}

audit::Event told(std::string_view bytes, Position position, const Glossary& glossary) try {
  const auto envelope = decode<Envelope>(bytes);
  const Type* type = catalogue().event(envelope.kind);
  if (!type) throw Damage("an unknown kind");
  return tell({envelope, decode(envelope.body, *type).ref()}, glossary);
} catch (const Damage&) {
  return {.position = position, .text = "An event that this release cannot read", .data = "{}"};
}

}  // namespace

Outcome<office::SetApart> list_set_apart(Visit& at, const office::ListSetApart& request) {
  const auto store = store_of(at.database, at.organisation(), request.venue_id);
  if (!store) return refusal_of(store);
  auto rows = at.database.run(R"(
    SELECT id, origin, position, bytes FROM baize_core.set_apart
    WHERE store_id = $1 AND id > $2 AND bytes IS NOT NULL ORDER BY id LIMIT $3)",
                              store->id, request.after.value_or(0), request.limit + 1);
  office::SetApart page;
  if (rows.empty()) return page;
  if (std::ssize(rows) > request.limit) {
    rows.pop_back();
    page.next = rows.back()["id"].number();
  }

  Directory directory(at.database, at.organisation());
  Replica replica(at.database, *store);
  replica.follow(read_history(at.database, store->id));
  const auto label = [&](std::string_view kind, AnyId id) {
    return kind == "Player" ? name_of_player(directory, id)
                            : catalogue().label(replica.rows(), blind, kind, id);
  };
  const Glossary glossary{catalogue(), blind, organisation::currency_of(replica.rows()), label};
  for (const pg::Row& row : rows) {
    page.events.push_back(
        {row["origin"].number(), told(row["bytes"].view(), row["position"].number(), glossary)});
  }
  for (const auto& [player, wallet] : wallets_set_apart(at.database, store->id))
    page.wallets.push_back({player, name_of_player(directory, id_cast(player)), wallet.difference});
  return page;
}

Outcome<Nothing> file_clone(pg::Connection& database, OrganisationId organisation,
                            const office::CloneVenue& request) {
  const auto target = store_of(database, organisation, request.venue_id);
  if (!target) return refusal_of(target);
  const auto source = store_of(database, organisation, request.source_id, "source_id");
  if (!source) return refusal_of(source);
  if (request.source_id == request.venue_id) return invalid("source_id", Cause::not_allowed);
  const pg::Row pair = database.get(R"(
    SELECT target.tables, target.currency = source.currency AS is_alike
    FROM baize.venues target JOIN baize.venues source USING (organisation_id)
    WHERE organisation_id = $1 AND target.venue_id = $2 AND source.venue_id = $3)",
                                    organisation, request.venue_id, request.source_id);
  if (pair["tables"].number() > 0) return refuse(Refusal::venue_not_new);
  if (!pair["is_alike"].flag()) return refuse(Refusal::currencies_differ);

  // So that no worker saves its pages meanwhile.
  database.run("SELECT 1 FROM baize_core.logs WHERE store_id = $1 FOR SHARE", source->id);
  Replica replica(database, *source);
  replica.follow(read_history(database, source->id));
  const sync::Entry entry{.topic = chain::Topic::pattern,
                          .id = id_cast(request.venue_id),
                          .pattern = chain::pattern_of(replica.rows(), request.source_id)};
  if (encode(entry).size() > largest_pattern) return limit_reached("bytes", largest_pattern);
  Directory(database, organisation).file({entry}, target->id);
  return Nothing{};
}

Outcome<Nothing> clone_venue(Visit& at, const office::CloneVenue& request) {
  return file_clone(at.database, at.organisation(), request);
}

}  // namespace baize::core
