#include <fmt/ranges.h>

#include "events/json_writer.h"
#include "gateway/describe/describe.h"

namespace baize::gateway {
namespace {

/// The envelope's own types stand outside any namespace.
template <class Declared>
std::string reference_to(const Declared& declared) {
  return declared.area == "core" ? std::string(declared.name) : qualified_name(declared);
}

std::string item_type(const Field& field) {
  switch (field.kind) {
    case Kind::flag:
      return "boolean";
    case Kind::integer:
    case Kind::money:
    case Kind::rate:
      return "number";
    case Kind::json:
      return "unknown";
    case Kind::choice:
      return reference_to(*field.choices);
    case Kind::record:
      return reference_to(*field.record);
    default:
      return "string";
  }
}

std::string comment(std::string_view doc, std::string_view indent) {
  return doc.empty() ? "" : fmt::format("{}/** {} */\n", indent, doc);
}

/// A reply has every field, and a request only those it must.
std::string declare(const Type& type, bool only_sent) {
  std::string out = comment(type.doc, "") + fmt::format("export interface {} {{\n", type.name);
  for (const Field& field : type.fields) {
    if (field.caller) continue;
    out += comment(field.doc, "  ");
    out +=
        fmt::format("  {}{}: {}{}{};\n", field.name, only_sent && !field.is_required() ? "?" : "",
                    item_type(field), field.many ? "[]" : "", field.maybe ? " | null" : "");
  }
  return out + "}\n";
}

std::string declare(const Choices& choices) {
  std::vector<std::string> names;
  for (const Choice& choice : choices.values) names.push_back(json_string(choice.name));
  return comment(choices.doc, "") +
         fmt::format("export type {} = {};\n", choices.name, fmt::join(names, " | "));
}

}  // namespace

std::string typescript_declarations(const Routes& table, const Catalogue& catalogue) {
  Vocabulary received;
  received.add(Refused::schema);
  std::string index = "export interface Events {\n";
  for (const Area& area : catalogue.areas()) {
    for (const EventType& event : area.events) {
      received.add(*event.type);
      index += fmt::format("  \"{}\": {};\n", event.type->full_name(), reference_to(*event.type));
    }
  }
  for (const Route& route : table.all()) received.add(*route.reply);

  Vocabulary all = received;
  index += "}\n\nexport interface Routes {\n";
  for (const Route& route : table.all()) {
    all.add(*route.input);
    index += fmt::format("  \"{} {}\": {{ request: {}; reply: {} }};\n", route.method, route.path,
                         reference_to(*route.input), reference_to(*route.reply));
  }

  std::map<std::string_view, std::string> areas;
  for (const auto& [name, choices] : all.enums) areas[choices->area] += declare(*choices);
  for (const auto& [name, type] : all.tables)
    areas[type->area] += declare(*type, !received.tables.contains(name));

  std::string out = "// Generated from the schemas and the route table.\n\n";
  for (const auto& [area, declarations] : areas) {
    out += area == "core" ? declarations + "\n"
                          : fmt::format("export namespace {} {{\n{}}}\n\n", area, declarations);
  }
  return out + index + "}\n";
}

}  // namespace baize::gateway
