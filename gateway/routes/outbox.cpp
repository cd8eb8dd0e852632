#include "projections/outbox/outbox.h"

#include "engine/base64.h"
#include "engine/rules/outbox/rules.h"
#include "gateway/links/push_encryption.h"
#include "gateway/links/vapid.h"
#include "gateway/links/web_push.h"
#include "gateway/routes/areas.h"
#include "gateway/routes/email.h"
#include "gateway/routes/outbox.h"
#include "gateway/site.h"

namespace baize::gateway {
namespace {

using namespace outbox;

template <class Input>
void answer_by_rule(const CallPtr& call, const Rule& rule, Input input) {
  Submission submission{call->caller.actor_id, call->venue_id};
  submission.commands.push_back({&rule, Value::of(std::move(input))});
  call->site.engine.submit(std::move(submission),
                           [call](const Answer& answer) { call->answer(answer); });
}

void show_providers(const CallPtr& call, const ShowProviders&) {
  call->answer<Providers>(Providers{.sms = call->site.links.twilio.has_value(),
                                    .email = call->site.engine.rows().find<Mail>() != nullptr});
}

void show_push_key(const CallPtr& call, const ShowPushKey&) {
  call->answer<PushKey>(PushKey{to_base64url(push_key(call->site.engine.directory()).point())});
}

/// No command, since a rule cannot know where this server's operator lets it post.
void check_and_subscribe(const CallPtr& call, const Subscribe& request) {
  static const Rule rule = rule_of("subscribe a device", subscribe);
  if (!push_service_of(request.endpoint, call->site.links)) {
    return call->answer(invalid("endpoint", Cause::not_allowed));
  }
  if (!Recipient::key_from(request.p256dh)) return call->answer(invalid("p256dh", Cause::bad_text));
  if (!Recipient::secret_from(request.auth)) return call->answer(invalid("auth", Cause::bad_text));
  answer_by_rule(call, rule, request);
}

}  // namespace

void forget_devices_and_answer(const CallPtr& call, PlayerId player) {
  static const Rule rule = rule_of("forget a player's devices", forget_devices);
  answer_by_rule(call, rule, ForgetDevices{player});
}

void add_outbox_routes(Routes& table) {
  table.query("/api/v1/messages/settings", readers, show_settings);
  table.command("PUT", "/api/v1/messages/settings", managers, change_settings);
  table.service<Providers>("GET", "/api/v1/messages/providers", readers, show_providers);
  table.query("/api/v1/messages/troubles", readers, list_troubles).live("/ws/messages/troubles");
  table.command("DELETE", "/api/v1/messages/troubles/{message_id}", operators, dismiss_trouble);
  table.query("/api/v1/messages/deliveries/{message_id}", readers, show_delivery)
      .live("/ws/messages/deliveries/{message_id}");
  add_email_routes(table);

  table.service<PushKey>("GET", "/api/v1/me/push/key", members, show_push_key);
  table.query("/api/v1/me/push", members, list_my_devices);
  table.service<MyDevices>("POST", "/api/v1/me/push/subscribe", members, check_and_subscribe);
  table.command("POST", "/api/v1/me/push/unsubscribe", members, unsubscribe);
}

}  // namespace baize::gateway
