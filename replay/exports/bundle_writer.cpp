#include <algorithm>

#include "engine/base64.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "projections/closes/closes.h"
#include "replay/exports/bundle.h"
#include "replay/exports/exports.h"
#include "replay/exports/veil.h"
#include "replay/proofs.h"
#include "schemas/organisation.h"

namespace baize::exports {
namespace {

using closes::BundlePage;

/// No more than a list may hold.
constexpr std::size_t page_size = 1000;

std::string line_of(const BundlePage& page, const Signer& signer) {
  const std::string json = to_json(page);
  return to_base64(signer.sign(std::string(page_context) + json)) + " " + json + "\n";
}

closes::BundleHeading heading_of(const Study& books, const closes::Close& close, Position first,
                                 const Glossary& glossary) {
  closes::BundleHeading heading{.day = close.day,
                                .currency = glossary.currency.code,
                                .exponent = glossary.currency.exponent,
                                .key = books.signer.verifier().text(),
                                .checkpoint = checkpoint_at(books, close.position),
                                .first = first};
  for (const auto* venue : glossary.rows->scan(under<organisation::Venue>(), no_limit)) {
    heading.venues.push_back({venue->id, venue->code, venue->zone});
  }
  const merkle::Frontier before = books.log.frontier_at(first - 1);
  for (const auto& peak : before.peaks())
    heading.peaks.push_back(to_base64(merkle::bytes_of(peak)));
  return heading;
}

std::string opening_rows(const Study& books, Position close) {
  const auto rows = closes::Ledgers(*books.pasts->at(close)).rows();
  std::string text;
  for (std::span rest(rows); !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), page_size));
    text += line_of({.rows = {some.begin(), some.end()}}, books.signer);
    rest = rest.subspan(some.size());
  }
  return text;
}

/// Telling an event asks for every label that it takes to tell it again.
BundlePage page_from(Position first, Position last, EventReader& log, const Glossary& glossary) {
  std::map<AnyId, std::string> labels;
  Glossary noting = glossary;
  noting.label = [&](std::string_view kind, AnyId id) {
    auto label = glossary.label(kind, id);
    if (label) labels[id] = *label;
    return label;
  };
  BundlePage page;
  for (Position position = first; position <= last && page.events.size() < page_size; ++position) {
    tell(log.at(position), noting);
    page.events.push_back(to_base64(log.cursor().at(position).bytes));
  }
  for (const auto& [id, label] : labels) page.labels.push_back({id, label});
  return page;
}

}  // namespace

Outcome<Chunk> export_night(const Study& books, const ExportNight& query) {
  const auto rows = books.rows();
  const auto found = closes::find_close(*rows, query.day);
  if (!found) return refusal_of(found);
  const closes::Close& close = **found;
  const auto* earlier = closes::last_close(*rows, query.day);
  const Position first = earlier ? earlier->position : 1;
  auto next = query.after ? parse_integer(*query.after) : first;
  if (!next || *next < first || *next > close.position) return invalid("after", Cause::not_allowed);

  // The id is in the events anyway, so a pseudonym made from it gives nothing more away.
  const Veil pseudonyms([](const Sealed& sealed) {
    return "Person " + std::to_string(position_of(person_of(sealed)));
  });
  const Glossary glossary = glossary_of(books.catalogue, *rows, pseudonyms);
  Chunk chunk;
  if (!query.after) {
    chunk.text = line_of({heading_of(books, close, first, glossary)}, books.signer);
    if (earlier) chunk.text += opening_rows(books, earlier->position);
  }
  EventReader log = books.events();
  do {
    const BundlePage page = page_from(*next, close.position, log, glossary);
    chunk.text += line_of(page, books.signer);
    *next += std::ssize(page.events);
  } while (*next <= close.position && chunk.text.size() < chunk_size);
  if (*next <= close.position) chunk.next = std::to_string(*next);
  return chunk;
}

}  // namespace baize::exports
