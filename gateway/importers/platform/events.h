#pragma once

// An online platform's events, however they are delivered.

#include <optional>
#include <string>
#include <string_view>

#include "events/outcome.h"
#include "schemas/feed_api.h"
#include "schemas/feed_intake.h"

namespace baize::gateway {

Outcome<feed::TakeReports> read_event(const feed::ReportEvent& options, std::string_view payload,
                                      const Currency& currency);

/// JSON Lines. A refusal names the line.
Outcome<feed::TakeReports> read_event_lines(const feed::ImportEvents& options,
                                            std::string_view file, const Currency& currency);

/// Refuses what read_event_lines() would, and otherwise counts the line breaks.
Outcome<std::int64_t> count_event_lines(std::string_view file);
/// The same refusal, for a part of a file that has so many lines before it.
Refusing after_lines(std::int64_t lines, const Refused& refused);

/// A broker's message: a line as in a file, or a payload whose subject ends with its event's name.
/// Nothing for an event of another kind.
Outcome<std::optional<feed::Report>> read_message(std::string_view subject, std::string_view data,
                                                  const std::optional<std::string>& id);

}  // namespace baize::gateway
