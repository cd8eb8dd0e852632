// The postings, for other books. Account names hold only ids, so people's text is only ever in a
// description, where each format needs a few characters kept out or escaped.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "events/csv_writer.h"
#include "events/text.h"
#include "replay/exports/exports.h"
#include "replay/story.h"
#include "schemas/feed.h"
#include "schemas/organisation.h"

namespace baize::exports {
namespace {

/// By AccountType. Home games are outside the venue's books, and go under equity, where they sum to
/// zero.
constexpr std::array hledger_types{"A", "L", "R", "X", "E"};
constexpr std::array beancount_roots{"Assets", "Liabilities", "Income", "Expenses", "Equity"};

std::size_t type_index(Ledger ledger) { return static_cast<std::size_t>(type_of(ledger)); }
Account account_of(const Posting& leg) { return {leg.ledger, leg.holder}; }

std::string amount_of(const Posting& leg, const Glossary& glossary, char between) {
  const Currency unit = counted_in(leg.unit, glossary.currency);
  return to_plain_text(leg.amount, unit) + between + unit.code;
}

std::string one_line(const Event& event, const Glossary& glossary) {
  return printable(sentence_of(event.body, glossary));
}

bool is_in_a_feed(const Currency& currency, const RowSource& rows) {
  return std::ranges::any_of(rows.scan(under<feed::Feed>(), no_limit), [&](const feed::Feed* feed) {
    return std::ranges::any_of(feed->currencies, [&](const feed::Mapping& mapping) {
      return mapping.currency == currency.code && mapping.unit != Unit::money;
    });
  });
}

std::string hledger_opening(const Glossary& glossary) {
  std::string text = "decimal-mark .\n";
  for (const Choice& choice : Unit_choices.values) {
    const Currency unit = counted_in(static_cast<Unit>(choice.value), glossary.currency);
    if (is_foreign(static_cast<Unit>(choice.value)) && !is_in_a_feed(unit, *glossary.rows))
      continue;
    text += fmt::format("commodity 1000.{} {}\n", std::string(unit.exponent, '0'), unit.code);
  }
  for (const Choice& choice : Ledger_choices.values) {
    const auto ledger = static_cast<Ledger>(choice.value);
    text += fmt::format("account {}  ; type: {}\n", name_of(Account{ledger}),
                        hledger_types.at(type_index(ledger)));
  }
  return text;
}

std::string hledger_entry(const Event& event, const Glossary& glossary) {
  std::string words = one_line(event, glossary);
  // A semicolon would begin a comment, and a bar would end a payee.
  std::ranges::replace(words, ';', ',');
  std::ranges::replace(words, '|', '/');
  std::string text =
      fmt::format("\n{} * ({}) {}\n", to_text(event.envelope.day), event.envelope.position, words);
  for (const Posting& leg : event.envelope.postings) {
    text += fmt::format("    {}  {}\n", name_of(account_of(leg)), amount_of(leg, glossary, ' '));
  }
  return text;
}

std::string beancount_opening(const Glossary& glossary) {
  return fmt::format(
      "option \"operating_currency\" \"{}\"\nplugin \"beancount.plugins.auto_accounts\"\n",
      glossary.currency.code);
}

/// Each part must begin with a capital or a digit, and may hold no underscore.
std::string beancount_name(Account account) {
  std::string name = beancount_roots.at(type_index(account.ledger));
  for (const char letter : ":" + name_of(account)) {
    name += name.back() == ':' ? static_cast<char>(std::toupper(letter)) : letter;
  }
  std::ranges::replace(name, '_', '-');
  return name;
}

std::string beancount_entry(const Event& event, const Glossary& glossary) {
  std::string words;
  for (const char letter : one_line(event, glossary)) {
    if (letter == '"' || letter == '\\') words += '\\';
    words += letter;
  }
  std::string text = fmt::format("\n{} * \"{}\"\n  position: {}\n", to_text(event.envelope.day),
                                 words, event.envelope.position);
  for (const Posting& leg : event.envelope.postings) {
    text +=
        fmt::format("  {}  {}\n", beancount_name(account_of(leg)), amount_of(leg, glossary, ' '));
  }
  return text;
}

std::string csv_opening(const Glossary&) {
  return std::string(byte_order_mark) +
         "position,day,booking_day,at,venue,kind,account,holder,amount,currency,actor,"
         "description\r\n";
}

std::string csv_entry(const Event& event, const Glossary& glossary) {
  const Envelope& envelope = event.envelope;
  const std::string before =
      fmt::format("{},{},{},{},{},{}", envelope.position, to_text(envelope.day),
                  to_text(envelope.booking_day), to_text(envelope.at),
                  csv_text(glossary.rows->get<organisation::Venue>(envelope.venue_id).code),
                  event.body.type->full_name());
  const std::string after = fmt::format(
      "{},{}", csv_text(glossary.label("Actor", id_cast(envelope.actor_id)).value_or("")),
      csv_text(sentence_of(event.body, glossary)));
  std::string text;
  for (const Posting& leg : envelope.postings) {
    text += fmt::format("{},{},{},{},{}\r\n", before, name_of(account_of(leg)),
                        csv_text(label_of(account_of(leg), glossary)),
                        amount_of(leg, glossary, ','), after);
  }
  return text;
}

struct Format {
  std::string (*opening)(const Glossary&);
  std::string (*entry)(const Event&, const Glossary&);
};

/// By JournalFormat.
constexpr std::array formats{Format{hledger_opening, hledger_entry},
                             Format{beancount_opening, beancount_entry},
                             Format{csv_opening, csv_entry}};

}  // namespace

Outcome<Chunk> export_journal(const Study& books, const ExportJournal& query) {
  const Format& chosen = formats.at(static_cast<std::size_t>(query.format));
  return Cursor::of(books, query.until, query.after).and_then([&](const Cursor& cursor) {
    const auto rows = books.pasts->at(cursor.until);
    const Glossary glossary = glossary_of(books.catalogue, *rows, books.secrets);
    return chunk_of_events(books, cursor, chosen.opening(glossary), [&](const Event& event) {
      return event.envelope.postings.empty() ? "" : chosen.entry(event, glossary);
    });
  });
}

}  // namespace baize::exports
