#include "events/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "events/text.h"

namespace baize {
namespace {

constexpr auto needs_escape = [](unsigned char byte) {
  return byte < 0x20 || byte == '"' || byte == '\\' || byte == 0x7f;
};

/// When someone is erased their details are simply absent, but their name says what became of it.
bool is_a_name(const Field& field) {
  return field.name == "name" || field.name == "member" || field.name.ends_with("_name");
}

void write_sealed(std::string& out, const Field& field, const Sealed& sealed,
                  const Secrets* secrets) {
  const auto text = secrets ? secrets->open(sealed) : to_hex(sealed.bytes);
  if (!text && field.maybe && !is_a_name(field)) {
    out += "null";
  } else {
    write_quoted(out, text ? *text : erased_name);
  }
}

void write_item(std::string& out, const Field& field, const void* value, const Secrets* secrets) {
  switch (field.kind) {
    case Kind::flag:
      out += field.load(value) != 0 ? "true" : "false";
      break;
    case Kind::integer:
    case Kind::money: {
      const fmt::format_int digits(field.load(value));
      out.append(digits.data(), digits.size());
      break;
    }
    case Kind::rate:
      out += to_text(Rate{field.load(value)});
      break;
    case Kind::instant:
      write_quoted(out, to_text(Instant{field.load(value)}));
      break;
    case Kind::day:
      write_quoted(out, to_text(*static_cast<const Day*>(value)));
      break;
    case Kind::id: {
      const AnyId id{static_cast<std::uint64_t>(field.load(value))};
      write_quoted(out, id.is_nobody() ? std::string(field.zero) : to_text(id));
      break;
    }
    case Kind::choice:
      write_quoted(out, field.choices->find(field.load(value))->name);
      break;
    case Kind::digest:
      write_quoted(out, to_hex({static_cast<const char*>(value), sizeof(Digest)}));
      break;
    case Kind::text:
      write_quoted(out, *static_cast<const std::string*>(value));
      break;
    case Kind::json:
      out += *static_cast<const std::string*>(value);
      break;
    case Kind::bytes:
      write_quoted(out, to_hex(*static_cast<const std::string*>(value)));
      break;
    case Kind::sealed:
      write_sealed(out, field, *static_cast<const Sealed*>(value), secrets);
      break;
    case Kind::record:
      write_json(out, {*field.record, value}, secrets);
      break;
  }
}

/// Closes an object or an array, in place of the comma after its last item.
void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

}  // namespace

void write_json(std::string& out, const Field& field, const void* owner, const Secrets* secrets) {
  const void* value = field.in(owner);
  if (!value) {
    out += "null";
  } else if (!field.many) {
    write_item(out, field, value, secrets);
  } else {
    out += '[';
    field.each(owner, [&](const void* item) {
      write_item(out, field, item, secrets);
      out += ',';
    });
    close(out, ']');
  }
}

void write_json(std::string& out, Ref value, const Secrets* secrets) {
  out += '{';
  for (const Field& field : value.type->fields) {
    out += '"';
    out += field.name;
    out += "\":";
    write_json(out, field, value.object, secrets);
    out += ',';
  }
  close(out, '}');
}

std::string to_json(Ref value, const Secrets* secrets) {
  constexpr std::size_t usual_field_size = 32;
  std::string out;
  out.reserve(usual_field_size * value.type->fields.size());
  write_json(out, value, secrets);
  return out;
}

void write_quoted(std::string& out, std::string_view text) {
  out += '"';
  for (;;) {
    const auto plain =
        static_cast<std::size_t>(std::ranges::find_if(text, needs_escape) - text.begin());
    out += text.substr(0, plain);
    if (plain == text.size()) break;
    const char letter = text[plain];
    if (letter == '"' || letter == '\\') {
      out += {'\\', letter};
    } else {
      out += fmt::format("\\u{:04x}", static_cast<int>(letter));
    }
    text.remove_prefix(plain + 1);
  }
  out += '"';
}

std::string json_string(std::string_view text) {
  std::string out;
  write_quoted(out, text);
  return out;
}

std::string to_text(Rate rate) {
  const auto size = std::abs(rate.millionths);
  std::string text = fmt::format("{}{}.{:06}", rate.millionths < 0 ? "-" : "", size / Rate::whole,
                                 size % Rate::whole);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace baize
