#include "projections/lights/templates.h"

#include <fmt/core.h>

#include <algorithm>

#include "events/json_writer.h"

namespace baize::lights {
namespace {

/// So a topic has no more levels than the 200 that Mosquitto takes.
constexpr std::int64_t longest_topic = 200;

bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// The placeholder that the text starts with, braces and all, or nothing. JSON never starts so.
std::string_view placeholder_at(std::string_view text) {
  if (!text.starts_with('{')) return {};
  std::size_t end = 1;
  while (end < text.size() && is_ascii_letter(text[end])) ++end;
  return end > 1 && text.substr(end).starts_with('}') ? text.substr(0, end + 1) : "";
}

bool stands_for_text(std::string_view name) { return name == "{device}" || name == "{table}"; }
bool stands_for_number(std::string_view name) { return name == "{channel}" || name == "{index}"; }

/// In one pass, so that nothing in a name is taken for a placeholder.
std::string filled_in(std::string_view pattern, std::string_view device, std::int64_t channel,
                      std::string_view table) {
  std::string text;
  while (!pattern.empty()) {
    const auto name = placeholder_at(pattern);
    if (name.empty()) text += pattern.front();
    if (name == "{device}") text += device;
    if (name == "{table}") text += table;
    if (name == "{channel}") text += std::to_string(channel);
    if (name == "{index}") text += std::to_string(channel - 1);
    pattern.remove_prefix(std::max<std::size_t>(name.size(), 1));
  }
  return text;
}

/// Percent-encoded, so it is one level with no wildcard, and no two names give the same.
std::string as_topic_level(std::string_view name) {
  std::string level;
  for (const char c : name) {
    const bool is_plain = is_ascii_letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '_';
    level += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return level;
}

std::string between_json_quotes(std::string_view text) {
  const std::string quoted = json_string(text);
  return quoted.substr(1, quoted.size() - 2);
}

std::string topic_from(std::string_view pattern, const Wiring& wiring, std::string_view table) {
  return filled_in(pattern, wiring.device, wiring.channel, as_topic_level(table));
}

std::string payload_from(std::string_view pattern, const Wiring& wiring, std::string_view table) {
  return filled_in(pattern, between_json_quotes(wiring.device), wiring.channel,
                   between_json_quotes(table));
}

/// Topics that start with `$` are the broker's own.
bool fits_in_a_topic(std::string_view text) {
  const auto fits = [](char c) { return c >= ' ' && c <= '~' && c != '+' && c != '#'; };
  return std::ranges::all_of(text, fits) && !text.starts_with('$');
}

/// Every placeholder is known, and in JSON those for text are between quotes.
bool has_sound_placeholders(std::string_view pattern) {
  const bool is_json =
      pattern.starts_with('[') || (pattern.starts_with('{') && placeholder_at(pattern).empty());
  bool is_quoted = false;
  bool is_escaped = false;
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    const auto name = placeholder_at(pattern);
    if (!name.empty() && !stands_for_text(name) && !stands_for_number(name)) return false;
    if (is_json && stands_for_text(name) && (!is_quoted || is_escaped)) return false;
    if (pattern.front() == '"' && !is_escaped) is_quoted = !is_quoted;
    is_escaped = pattern.front() == '\\' && !is_escaped;
  }
  return true;
}

Outcome<void> check_topic(std::string_view pattern, const Wiring& wiring, std::string_view field) {
  if (!fits_in_a_topic(pattern) || !has_sound_placeholders(pattern))
    return invalid(field, Cause::bad_text);
  if (std::ssize(topic_from(pattern, wiring, "")) > longest_topic)
    return invalid(field, Cause::too_long, longest_topic);
  return {};
}

const Templates& templates_of(const Wiring& wiring) {
  if (wiring.templates) return *wiring.templates;
  return std::ranges::find(presets(), wiring.relay, &Preset::relay)->templates;
}

}  // namespace

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {Relay::tasmota,
       {"cmnd/{device}/POWER{channel}", "ON", "OFF", "tele/{device}/LWT", "Online"}},
      {Relay::shelly_gen1,
       {"shellies/{device}/relay/{index}/command", "on", "off", "shellies/{device}/online",
        "true"}},
      {Relay::shelly_plus,
       {"{device}/rpc",
        R"({"id":1,"src":"baize","method":"Switch.Set","params":{"id":{index},"on":true}})",
        R"({"id":1,"src":"baize","method":"Switch.Set","params":{"id":{index},"on":false}})",
        "{device}/online", "true"}}};
  return all;
}

Outcome<void> check_wiring(const Wiring& wiring) {
  const bool is_custom = wiring.relay == Relay::custom;
  if (is_custom && !wiring.templates) return invalid("templates", Cause::missing);
  if (!is_custom && wiring.templates) return invalid("templates", Cause::not_allowed);
  if (!fits_in_a_topic(wiring.device)) return invalid("device", Cause::bad_text);

  const auto& [topic, on, off, online_topic, online] = templates_of(wiring);
  if (const auto sound = check_topic(topic, wiring, "topic"); !sound) return sound;
  if (!has_sound_placeholders(on)) return invalid("on", Cause::bad_text);
  if (!has_sound_placeholders(off)) return invalid("off", Cause::bad_text);
  // A command that toggles would not be safe to send again.
  if (on == off) return invalid("off", Cause::not_allowed);

  if (!online_topic && !online) return {};
  if (!online_topic) return invalid("online_topic", Cause::missing);
  if (!online) return invalid("online", Cause::missing);
  if (!has_sound_placeholders(*online)) return invalid("online", Cause::bad_text);
  // Each command would come back as a greeting, and be sent again.
  if (*online_topic == topic) return invalid("online_topic", Cause::not_allowed);
  return check_topic(*online_topic, wiring, "online_topic");
}

Switch switch_of(const Wiring& wiring, std::string_view table_name) {
  const Templates& templates = templates_of(wiring);
  return {topic_from(templates.topic, wiring, table_name),
          payload_from(templates.on, wiring, table_name),
          payload_from(templates.off, wiring, table_name)};
}

std::optional<Greeting> greeting_of(const Wiring& wiring, std::string_view table_name) {
  const Templates& templates = templates_of(wiring);
  if (!templates.online_topic || !templates.online) return std::nullopt;
  return Greeting{topic_from(*templates.online_topic, wiring, table_name),
                  payload_from(*templates.online, wiring, table_name)};
}

}  // namespace baize::lights
