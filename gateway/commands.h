#pragma once

#include "gateway/routes/table.h"

namespace baize::gateway {

/// A browser sends a cookie whichever site's page asks it to. Only our own pages can add a header
/// or give our origin, and only they can send JSON without first asking leave, which we never give.
Outcome<void> check_site(const Request& request, const Route& route, const Caller& caller,
                         std::string_view public_url);

/// Checks a request's parameters and body against its route, for this caller.
Outcome<Input> input_for(const Route& route, const Caller& caller,
                         std::span<const Parameter> parameters, std::string_view body);

/// What a request to a command, upload or batch route asks the engine to do. An upload's holds only
/// its options, among which a `sender_key` defaults to the idempotency key.
Outcome<Submission> submission_for(const Request& request, Routes::Match match,
                                   const Caller& caller);
/// Turns an upload's options into its command. For any thread.
Outcome<Submission> with_file_read(Submission submission, const Route& route, std::string_view file,
                                   const Currency& currency);

/// A batch's replies as one.
Response response_to_batch(const Answer& answer, const Secrets& secrets);

}  // namespace baize::gateway
