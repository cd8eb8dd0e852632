#include "gateway/links/own_links.h"

#include "engine/machine/time.h"
#include "gateway/access/caller.h"
#include "projections/printing/sheets.h"

namespace baize::gateway {
namespace {

/// A sign-in link that has a message for its subject. No other may set a password.
std::string mint_reset_token(Site& site, const outbox::Message& message) {
  const Instant now = real_time();
  return site.credentials.issue({.grant = staff::Grant::sign_in_link,
                                 .actor_id = id_cast<ActorId>(message.letter.subject),
                                 .subject_id = id_cast(message.id),
                                 .issued_at = now,
                                 .expires_at = now + printing::reset_link_life,
                                 .position = site.engine.position()});
}

}  // namespace

void complete_links(Site& site, outbox::Parcel& parcel) {
  for (outbox::SheetLine& line : parcel.sheet.lines) {
    if (line.look != outbox::Look::link) continue;
    line.text.insert(0, site.own_url());
    if (parcel.message.letter.topic == outbox::Topic::password_reset)
      line.text += mint_reset_token(site, parcel.message);
  }
}

std::optional<ActorId> user_to_reset(const Site& site, std::string_view token) {
  const std::string id = Credentials::id_of(token);
  const auto* link = site.credentials.find(id);
  if (!link || link->grant != staff::Grant::sign_in_link || !link->subject_id) return std::nullopt;
  const RowSource& rows = site.engine.rows();
  if (!rows.find<outbox::Message>(id_cast<MessageId>(*link->subject_id))) return std::nullopt;
  const auto holder = holder_of(id, site.credentials, rows);
  return holder ? std::optional(holder->actor_id) : std::nullopt;
}

}  // namespace baize::gateway
