#include "engine/rules/outbox/rules.h"
#include "events/text.h"
#include "projections/invoice/invoices.h"
#include "projections/outbox/addresses.h"
#include "projections/outbox/outbox.h"
#include "projections/players/players.h"
#include "projections/staff/staff.h"
#include "projections/terms/terms.h"

namespace baize::outbox {
namespace {

constexpr std::int64_t most_waiting_emails = 10;
constexpr Duration receipt_email_life = days(1);
/// For a test and a reset, which someone is waiting for.
constexpr Duration awaited_email_life = minutes(15);

/// `keeper` is whose key the address is sealed under.
Outcome<Delivery> post_email(Context& at, Letter letter, std::string_view address, AnyId keeper) {
  if (!at.rows.find<Mail>()) return refuse(Refusal::email_not_set_up);
  if (!is_mailbox(address)) return invalid("address", Cause::bad_text);
  const auto* waiting = at.rows.find<Pending>(letter.subject);
  if (waiting && std::ssize(waiting->message_ids) >= most_waiting_emails)
    return limit_reached("messages", most_waiting_emails);

  letter.channel = Channel::email;
  letter.address = at.seal(keeper, address);
  return delivery_of(queue(at, letter));
}

Letter awaited_letter(const Reading& at, Topic topic, AnyId subject,
                      std::optional<terms::Language> language) {
  return {.topic = topic,
          .subject = subject,
          .expires_at = at.now + awaited_email_life,
          .language = language.value_or(terms::settings_of(at).receipt_language)};
}

}  // namespace

Outcome<EmailSettings> set_up_email(Context& at, const SetUpEmail& command) {
  const std::string host = lower_case(command.host);
  if (!is_host_name(host)) return invalid("host", Cause::bad_text);
  if (command.security == Security::none && host != "localhost" && !is_loopback(host))
    return invalid("security", Cause::not_allowed);
  if (!is_mailbox(command.sender)) return invalid("sender", Cause::bad_text);
  const std::string username = command.username.value_or("");
  if (has_control_characters(username)) return invalid("username", Cause::bad_text);

  Relay relay{host, command.port, command.security, {}, at.seal(at.venue_id, command.sender)};
  if (!username.empty()) relay.username = at.seal(at.venue_id, username);
  at.record(EmailSetUp{host, relay});
  return EmailSettings{relay};
}

Outcome<EmailSettings> turn_email_off(Context& at, const TurnEmailOff&) {
  if (at.rows.find<Mail>()) at.record(EmailTurnedOff{});
  return EmailSettings{};
}

Outcome<Delivery> send_test_email(Context& at, const SendTestEmail& command) {
  const AnyId venue = id_cast(at.venue_id);
  return post_email(at, awaited_letter(at, Topic::test, venue, command.language), command.address,
                    venue);
}

Outcome<Delivery> email_receipt(Context& at, const EmailReceipt& command) {
  const auto receipt = invoice::show_receipt(at, {command.invoice_id});
  if (!receipt) return refusal_of(receipt);
  const auto customer = at.rows.get<invoice::Invoice>(command.invoice_id).bill.player_id;
  const auto* member = customer ? players::find_player(at.rows, *customer) : nullptr;
  if (member && member->erased) member = nullptr;
  auto address = command.address;
  if (!address && member && member->email) address = at.secrets.open(*member->email);
  if (!address) return invalid("address", Cause::missing);

  const Letter letter{.topic = Topic::receipt,
                      .subject = id_cast(command.invoice_id),
                      .player_id = member ? member->id : PlayerId{},
                      .expires_at = at.now + receipt_email_life,
                      .document = printing::Document{
                          .invoice_id = command.invoice_id, .at = at.now, .copy = receipt->copy}};
  return post_email(at, letter, *address, member ? id_cast(member->id) : id_cast(at.venue_id));
}

Outcome<Delivery> ask_for_reset(Context& at, const AskForReset& command) {
  const auto* user = staff::find_user(at.rows, at.secrets, command.email);
  if (!user || user->disabled) return not_found("email");
  // To the address on record, which the one that was typed may only resemble.
  const AnyId id = id_cast(user->id);
  return post_email(at, awaited_letter(at, Topic::password_reset, id, command.language),
                    at.secrets.name(user->email), id);
}

}  // namespace baize::outbox
