#pragma once

#include <simdjson.h>

#include "events/outcome.h"
#include "events/type.h"

namespace baize::gateway {

/// The result lasts until the next call on this thread.
Outcome<simdjson::dom::object> parse_object(std::string_view json);

/// Fills a table of `schemas/platform.fbs`, from inside `params` if that is where the payload is.
/// It is forgiving where a request's reader is strict: a number may come as text and text as a
/// number, a flag as 0 or 1, and a member with no field goes in `other`.
Outcome<void> read_payload(simdjson::dom::object json, const Type& type, void* object);

template <class Payload>
Outcome<Payload> read_payload(simdjson::dom::object json) {
  Outcome<Payload> payload(tl::in_place);
  if (const auto read = read_payload(json, Payload::schema, &*payload); !read)
    payload = refusal_of(read);
  return payload;
}

}  // namespace baize::gateway
