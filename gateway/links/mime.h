#pragma once

#include <string>

#include "schemas/outbox_api.h"

namespace baize::gateway {

struct Postmark {
  /// Both have passed outbox::is_mailbox().
  std::string sender;
  std::string recipient;
  MessageId id;
  Instant at;
};

/// An Internet message, in plain text and in HTML. Whatever the sheet holds goes in base64, so that
/// none of it can become a header or end the message.
std::string as_email(const outbox::Sheet& sheet, const Postmark& postmark);

}  // namespace baize::gateway
