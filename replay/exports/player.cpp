#include <map>
#include <set>

#include "events/json_writer.h"
#include "projections/feed/feeds.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"
#include "projections/wallet/wallets.h"
#include "replay/exports/exports.h"
#include "replay/exports/veil.h"
#include "replay/search.h"
#include "replay/story.h"
#include "schemas/archive.h"
#include "schemas/organisation.h"

namespace baize::exports {

Outcome<Chunk> export_player(const Study& books, const ExportPlayer& query) {
  const auto rows = books.rows();
  const auto* player = players::find_player(*rows, query.player_id);
  if (!player) return not_found("player_id");
  const auto ids = players::ids_of(*player);
  std::set<AnyId> selves;
  for (const PlayerId id : ids) {
    selves.insert(id_cast(id));
    for (const OutsiderId online : feed::outsiders_of(*rows, id)) selves.insert(id_cast(online));
  }
  // Their events name other people too, whose names are not theirs to have.
  const Veil theirs([&](const Sealed& sealed) {
    return selves.contains(person_of(sealed)) ? books.secrets.open(sealed) : std::string(withheld);
  });
  const Glossary glossary = glossary_of(books.catalogue, *rows, theirs);

  Memo memo;
  const Reading at{*rows, books.secrets, memo,
                   books.events().envelope_at(books.position).recorded_at, books.venue_id};
  PlayerArchive archive{.organisation = rows->get<organisation::Organisation>().name,
                        .currency = glossary.currency.code,
                        .exponent = glossary.currency.exponent,
                        .position = books.position,
                        .player = players::view_of(*rows, *player),
                        .wallet = wallet::show_wallet(at, {player->id}).value()};
  std::map<Position, audit::Event> events;
  for (const PlayerId id : ids) {
    for (const auto* listed : rows->scan(under<invoice::InvoiceOf>(id), no_limit)) {
      archive.invoices.push_back(
          invoice::view_of(*rows, rows->get<invoice::Invoice>(listed->invoice_id)));
    }
  }
  for (const AnyId id : selves) {
    const auto add = [&](const Event& event) {
      events[event.envelope.position] = tell(event, glossary);
    };
    each_match(books, {{.about = id}}, add);
  }
  for (auto& [position, event] : events) archive.events.push_back(std::move(event));
  return Chunk{to_json(archive, &theirs) + "\n"};
}

}  // namespace baize::exports
