#pragma once

// Where the server may be told to send things.

#include <string_view>

namespace baize::outbox {

/// Four plain decimal numbers, in 127/8.
bool is_loopback(std::string_view host);
/// The same, or in 10/8, 172.16/12 or 192.168/16. No name will do, since it could come to mean
/// anything, and nor will a link-local address, where clouds keep their credentials.
bool is_private(std::string_view host);

/// Letters, digits, hyphens and dots, which a URL cannot mistake for anything else.
bool is_host_name(std::string_view text);
/// An address that can stand as it is in an SMTP command and in a header.
bool is_mailbox(std::string_view text);

}  // namespace baize::outbox
