#include "gateway/routes/email.h"

#include <algorithm>

#include "engine/rules/outbox/rules.h"
#include "events/text.h"
#include "gateway/links/own_links.h"
#include "gateway/links/smtp.h"
#include "gateway/routes/issuing.h"
#include "projections/outbox/outbox.h"

namespace baize::gateway {
namespace {

using namespace outbox;

void show_readiness(const CallPtr& call, const ShowEmailReadiness&) {
  const Engine& engine = call->site.engine;
  const auto* mail = engine.rows().find<Mail>();
  call->answer<EmailReadiness>(EmailReadiness{
      mail && !relay_password(engine.directory(), mail->relay, engine.secrets()).empty(),
      call->site.own_url()});
}

void set_email_password(const CallPtr& call, const SetEmailPassword& request) {
  const Engine& engine = call->site.engine;
  const auto* mail = engine.rows().find<Mail>();
  if (!mail) return call->answer(refuse(Refusal::email_not_set_up));
  if (has_control_characters(request.password))
    return call->answer(invalid("password", Cause::bad_text));
  keep_relay_password(engine.directory(), mail->relay, engine.secrets(), request.password);
  show_readiness(call, {});
}

/// It answers before it looks for the user, so that neither its words nor its timing can tell.
void request_reset(const CallPtr& call, const AskForReset& request) {
  static const Rule rule = rule_of("ask for a password reset", ask_for_reset);
  Site& site = call->site;
  if (!site.engine.rows().find<Mail>()) return call->answer(refuse(Refusal::email_not_set_up));
  const std::string address(call->request.address);
  const std::string account = lower_case(request.email);
  const Duration wait =
      std::max(site.attempts_by_address.wait(address), site.resets_by_account.wait(account));
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));
  site.attempts_by_address.count(address);
  site.resets_by_account.count(account);

  call->answer<Nothing>(Nothing{});
  site.engine.loop().post([&engine = site.engine, venue = call->venue_id, request] {
    Submission submission{.venue_id = venue};
    submission.commands.push_back({&rule, Value::of(request)});
    engine.submit(std::move(submission), [](const Answer&) {});
  });
}

void reset_password(const CallPtr& call, const ResetPassword& request) {
  Site& site = call->site;
  const std::string address(call->request.address);
  const Duration wait = site.attempts_by_address.wait(address);
  if (wait > Duration{}) return call->answer(too_many_attempts(*call, wait));
  const auto user = user_to_reset(site, request.token);
  if (!user) {
    site.attempts_by_address.count(address);
    return call->answer(refuse(Refusal::invalid_credentials, {.field = "token"},
                               "The link has expired, or has been used."));
  }

  call->concerns = *user;
  site.passwords.hash(request.password, [call, token = request.token](Outcome<std::string> hash) {
    call->answer_with([&]() -> Outcome<Nothing> {
      if (!hash) return refusal_of(hash);
      // Another request may have used the link while this password was being hashed.
      if (!user_to_reset(call->site, token))
        return refuse(Refusal::invalid_credentials, {.field = "token"});
      call->site.credentials.set_password_hash(call->concerns, *hash);
      return Nothing{};
    });
  });
}

}  // namespace

void add_email_routes(Routes& table) {
  table.query("/api/v1/email", inspectors, show_email).for_all_venues();
  table.command("PUT", "/api/v1/email", owners, set_up_email).for_all_venues();
  table.command("DELETE", "/api/v1/email", owners, turn_email_off).for_all_venues();
  table.service<EmailReadiness>("GET", "/api/v1/email/readiness", inspectors, show_readiness)
      .for_all_venues();
  table.service<EmailReadiness>("PUT", "/api/v1/email/password", owners, set_email_password)
      .for_all_venues()
      .noted_as(trail::Activity::access);
  table.command("POST", "/api/v1/email/test", owners, send_test_email).for_all_venues();
  table.command("POST", "/api/v1/invoices/{invoice_id}/emails", operators, email_receipt);

  table.service<Nothing>("POST", "/api/auth/reset", Access::open(), request_reset)
      .noted_as(trail::Activity::access);
  table.service<Nothing>("POST", "/api/auth/reset/password", Access::open(), reset_password)
      .noted_as(trail::Activity::access);
}

}  // namespace baize::gateway
