// What Baize wrote and is given back: events, bundles, checkpoints and proofs.

#include "engine/base64.h"
#include "events/compare.h"
#include "events/flat.h"
#include "events/json_writer.h"
#include "events/text.h"
#include "replay/exports/bundle.h"
#include "replay/proofs.h"
#include "schemas/exports_api.h"
#include "schemas/invoice.h"
#include "tests/fuzz/books.h"
#include "tests/fuzz/target.h"

namespace baize::fuzz {
namespace {

void check_round_trip(Ref value) {
  ensure(!first_difference(value, decode(encode(value), *value.type).ref()),
         "a value changed on being written and read");
  ensure(read_reply(Nothing::schema, to_json(value)).has_value(), "a value is not JSON");
}

void read_event(std::string_view bytes) try {
  const auto envelope = decode<Envelope>(bytes);
  check_round_trip(envelope);
  const Type* type = catalogue().event(envelope.kind);
  if (!type) return;
  const Value event = decode(envelope.body, *type);
  check_round_trip(event.ref());
  const exports::Bundle nobodys{{.currency = "EUR", .exponent = 2}};
  tell({envelope, event.ref()}, nobodys.glossary(catalogue()));
} catch (const Damage&) {
  return;
}

void open_bundle(std::string_view file) try {
  const auto bundle = exports::Bundle::open(file, std::nullopt, catalogue());
  if (!bundle) return;
  for (const Draft& draft : bundle->events)
    tell({draft.envelope, draft.event.ref()}, bundle->glossary(catalogue()));
} catch (const Damage&) {
  return;
}

/// Anyone can sign a bundle of their own making, so what lies behind a signature is tried too.
std::string signed_afresh(std::string_view file, const Signer& signer) {
  std::string whole;
  for (const std::string_view line : split(file, '\n')) {
    const std::string json(trimmed(line.substr(line.find(' ') + 1)));
    whole += to_base64(signer.sign(std::string(exports::page_context) + json));
    whole.append(" ").append(json).append("\n");
  }
  return whole;
}

}  // namespace

Target events() {
  Target target{.run = read_event};
  Books::golden().each_event(
      [&](const Event&, std::string_view bytes) { target.seeds.emplace_back(bytes); });
  return target;
}

Target bundles() {
  // The golden books' night is too long to be tried many times a second.
  Books& books = Books::blank();
  for (const char* time :
       {"2026-03-06T20:00:00Z", "2026-03-07T20:00:00Z", "2026-03-08T20:00:00Z"}) {
    const auto sold = books.send({.method = "POST",
                                  .target = "/api/v1/cash/cage/sales",
                                  .body = R"({"amount":2800})",
                                  .time = time});
    ensure(!sold.refusal, "no chips were sold");
  }
  Target target{.run = [&signer = books.engine().archive().signer](std::string_view file) {
    open_bundle(file);
    open_bundle(signed_afresh(file, signer));
  }};
  const auto page = books.get<closes::ClosePage>("/api/v1/closes");
  for (const auto& close : page.value().closes) {
    const std::string path = "/api/v1/exports/nights/" + to_text(close.day);
    auto chunk = books.get<exports::Chunk>(path).value();
    std::string& file = target.seeds.emplace_back(chunk.text);
    while (chunk.next) {
      chunk = books.get<exports::Chunk>(path + "?after=" + gateway::percent_encoded(*chunk.next))
                  .value();
      file += chunk.text;
    }
  }
  return target;
}

Target checkpoints() {
  Books& books = Books::golden();
  const auto sound = books.get<closes::SignedCheckpoint>("/api/v1/checkpoint").value();
  Target target{{sound.note, sound.key}};
  books.each_event([&](const Event& event, std::string_view) {
    const auto* paid = event.body.get_if<invoice::InvoicePaid>();
    if (!paid) return;
    const auto archive = books.engine().archive();
    const auto proof = prove_receipt({archive, event.envelope.venue_id}, {paid->invoice_id});
    if (proof) target.seeds.push_back(proof->proof);
  });

  target.run = [&engine = books.engine(),
                key = books.engine().archive().signer.verifier()](std::string_view text) {
    if (const auto other = VerifierKey::parse(text))
      ensure(other->text() == trimmed(text), "a key has two spellings");
    const auto checkpoint = Checkpoint::parse(text);
    if (checkpoint && checkpoint->is_signed_by(key))
      ensure(checkpoint->head().position <= engine.durable(), "a forged checkpoint passed");
    try {
      const auto proven = check_proof(text, key);
      ensure(!proven || proven->event.kind == invoice::InvoicePaid::schema.event,
             "a forged proof passed");
    } catch (const Damage&) {
      return;
    }
  };
  return target;
}

}  // namespace baize::fuzz
