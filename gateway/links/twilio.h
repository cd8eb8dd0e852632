#pragma once

#include "gateway/links/channel.h"
#include "gateway/links/settings.h"

namespace baize::gateway {

/// SMS, through Twilio's Create Message.
Channel sms_channel(std::optional<TwilioAccount> account);

/// Whether the text is one of Twilio's ids, of the kind that begins with these two letters.
bool is_twilio_sid(std::string_view text, std::string_view kind);

}  // namespace baize::gateway
