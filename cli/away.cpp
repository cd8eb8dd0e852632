#include "cli/away.h"

#include <fmt/core.h>

#include "cli/books.h"
#include "cli/inputs.h"
#include "cli/reports.h"
#include "events/flat.h"
#include "events/text.h"
#include "replay/proofs.h"
#include "replay/verify.h"
#include "schemas/invoice.h"

namespace baize::cli {
namespace {

constexpr std::size_t largest_bundle = std::size_t{2} << 30;
constexpr std::size_t largest_proof = 2 << 20;

audit::Report report_of(std::int64_t events, const Head& checkpoint) {
  return {.events = events, .root = to_hex(merkle::bytes_of(checkpoint.root))};
}

std::string what_it_says(const Envelope& event) {
  if (event.kind != invoice::InvoicePaid::schema.event) return "The event";
  const auto paid = decode<invoice::InvoicePaid>(event.body);
  return fmt::format("Receipt {} of {}, for {} {} at {},", paid.receipt_number,
                     paid.heading.legal_name,
                     to_text(paid.payable, find_currency(paid.currency).value_or(Currency{})),
                     paid.currency, paid.heading.local_time);
}

}  // namespace

exports::Bundle open_bundle(const std::string& file, const std::optional<std::string>& key) {
  const auto signer = key ? std::optional(verifier_key(*key)) : std::nullopt;
  auto bundle = exports::Bundle::open(must_read(file, largest_bundle), signer, catalogue());
  if (!bundle) refuse_file(file, bundle.error());
  return std::move(*bundle);
}

Exit verify_bundle(const Common& common, const VerifyOptions& options) try {
  const auto bundle = open_bundle(*options.bundle, options.key);
  return conclude(
      common, report_of(std::ssize(bundle.events), bundle.checkpoint),
      fmt::format("The bundle holds every event of {}: {} of them, up to its close at position {}.",
                  to_text(bundle.heading.day), bundle.events.size(), bundle.checkpoint.position));
} catch (const Damage& damage) {
  return conclude(common, {.faults = {finding_of(damage)}}, "");
}

Exit verify_proof(const Common& common, const VerifyOptions& options) try {
  const auto proven =
      check_proof(must_read(*options.proof, largest_proof), verifier_key(*options.key));
  if (!proven) refuse_file(*options.proof, proven.error());
  return conclude(
      common, report_of(1, proven->checkpoint),
      fmt::format("{} is at position {} of a log of {} events.", what_it_says(proven->event),
                  proven->event.position, proven->checkpoint.position));
} catch (const Damage& damage) {
  return conclude(common, {.faults = {finding_of(damage)}}, "");
}

}  // namespace baize::cli
