#include <fmt/ranges.h>

#include <algorithm>

#include "events/json_writer.h"
#include "events/text.h"
#include "gateway/describe/describe.h"

namespace baize::gateway {
namespace {

using List = std::vector<std::string>;

class Object {
 public:
  Object& json(std::string_view key, std::string_view value) {
    members_.push_back(fmt::format("{}:{}", json_string(key), value));
    return *this;
  }
  Object& text(std::string_view key, std::string_view value) {
    return value.empty() ? *this : json(key, json_string(value));
  }
  Object& number(std::string_view key, std::int64_t value) {
    return json(key, std::to_string(value));
  }
  Object& object(std::string_view key, const Object& value) { return json(key, value.str()); }
  Object& list(std::string_view key, const List& items) {
    return json(key, fmt::format("[{}]", fmt::join(items, ",")));
  }

  [[nodiscard]] std::string str() const { return fmt::format("{{{}}}", fmt::join(members_, ",")); }

 private:
  List members_;
};

Object of_type(std::string_view type) { return Object().text("type", type); }

/// A table is described twice when it goes both ways, since a request may leave fields out.
constexpr auto as_input = "Input";

template <class Declared>
Object reference_to(const Declared& declared, const char* suffix = "") {
  return Object().text("$ref", "#/components/schemas/" + qualified_name(declared) + suffix);
}

/// Bounds are what a request is held to, so only a request's fields state them.
Object item_schema(const Field& field, bool bounded) {
  const auto [least, most] = field.bounds();
  Object schema = of_type("string");
  switch (field.kind) {
    case Kind::flag:
      return of_type("boolean");
    case Kind::integer:
    case Kind::money:
      schema =
          of_type("integer").text("format", field.kind == Kind::money ? "minor-units" : "int64");
      return bounded ? schema.number("minimum", least).number("maximum", most) : schema;
    case Kind::rate:
      schema = of_type("number");
      return bounded
                 ? schema.json("minimum", to_text(Rate{least})).json("maximum", to_text(Rate{most}))
                 : schema;
    case Kind::instant:
      return schema.text("format", "date-time");
    case Kind::day:
      return schema.text("format", "date");
    case Kind::text:
      return bounded ? schema.number("minLength", least).number("maxLength", most) : schema;
    case Kind::json:
      return {};
    case Kind::choice:
      return reference_to(*field.choices);
    case Kind::record:
      return reference_to(*field.record, bounded ? as_input : "");
    default:
      return schema;
  }
}

Object field_schema(const Field& field, bool bounded) {
  Object schema = item_schema(field, bounded);
  if (field.many) {
    const auto [least, most] = field.item_bounds();
    schema = of_type("array").object("items", schema);
    if (bounded) schema.number("minItems", least).number("maxItems", most);
  }
  if (bounded && field.kind == Kind::integer && field.fallback != 0)
    schema.number("default", field.fallback);
  if (field.maybe) schema = Object().list("anyOf", {schema.str(), of_type("null").str()});
  return schema.text("description", field.doc);
}

bool is_in(const std::vector<std::string_view>& names, std::string_view name) {
  return std::ranges::count(names, name) > 0;
}

Object table_schema(const Type& type, bool is_request, const Route* body_of = nullptr) {
  const auto in_path = parameters_of(body_of ? body_of->path : "");
  Object properties;
  List required;
  for (const Field& field : type.fields) {
    if (field.caller || is_in(in_path, field.name)) continue;
    properties.object(field.name, field_schema(field, is_request));
    if (!is_request || field.is_required()) required.push_back(json_string(field.name));
  }
  if (body_of && body_of->is_decided()) {
    properties.object("client_request_uuid",
                      of_type("string").text("description", "The same as Idempotency-Key."));
  }
  Object schema = of_type("object")
                      .text("description", type.doc)
                      .object("properties", properties)
                      .list("required", required);
  return is_request ? schema.json("additionalProperties", "false") : schema;
}

Object enum_schema(const Choices& choices) {
  List names;
  std::string doc(choices.doc);
  for (const Choice& choice : choices.values) {
    names.push_back(json_string(choice.name));
    if (!choice.doc.empty()) doc += fmt::format("\n- `{}`: {}", choice.name, choice.doc);
  }
  return of_type("string").text("description", doc).list("enum", names);
}

std::string parameter(std::string_view name, std::string_view place, std::string_view doc,
                      const Object& schema, bool required = false) {
  return Object()
      .text("name", name)
      .text("in", place)
      .text("description", doc)
      .json("required", required ? "true" : "false")
      .object("schema", schema)
      .str();
}

List parameters_for(const Route& route) {
  const auto in_path = parameters_of(route.path);
  List list;
  for (const Field& field : route.input->fields) {
    const bool is_in_path = is_in(in_path, field.name);
    if (field.caller || (!is_in_path && route.takes_json())) continue;
    list.push_back(parameter(field.name, is_in_path ? "path" : "query", field.doc,
                             item_schema(field, true), field.is_required()));
  }
  if (route.is_decided()) {
    list.push_back(parameter("dry_run", "query", "Answer as it would, and record nothing.",
                             of_type("boolean")));
    list.push_back(parameter("Idempotency-Key", "header",
                             "The same request under this key gets its first outcome again.",
                             of_type("string").number("maxLength", longest_key)));
  }
  if (route.kind == Route::Kind::query) {
    list.push_back(parameter("as_of", "query",
                             "A position or an RFC 3339 time to read the past at.",
                             of_type("string")));
  }
  if (route.is_report) {
    list.push_back(parameter("format", "query", "With `csv`, the reply is the rows as text/csv.",
                             of_type("string").list("enum", {R"("json")", R"("csv")"})));
  }
  if (!route.access.is_open()) {
    list.push_back(parameter("Baize-Venue", "header",
                             "The venue's id. The caller's first, unless told.",
                             of_type("string")));
  }
  return list;
}

Object content(std::string_view media_type, const Object& schema) {
  return Object().object("content", Object().object(media_type, Object().object("schema", schema)));
}

Object response(bool success, const Type& payload) {
  const std::string_view key = success ? "data" : "error";
  const Object properties =
      Object()
          .object("success", Object().json("const", success ? "true" : "false"))
          .object(key, reference_to(payload));
  const Object position = Object()
                              .text("description", "The last position that the reply reflects.")
                              .object("schema", of_type("integer"));
  return content("application/json",
                 of_type("object")
                     .object("properties", properties)
                     .list("required", {json_string("success"), json_string(key)}))
      .text("description", success ? "Done." : "Refused.")
      .object("headers", Object().object("Baize-Seq", position));
}

/// Such as "post_sessions_session_id_buy_ins".
std::string operation_id(const Route& route) {
  std::string_view path = route.path;
  for (const std::string_view prefix : {"/api", "/v1"}) {
    if (path.starts_with(prefix)) path.remove_prefix(prefix.size());
  }
  std::string id = lower_case(route.method).append(path);
  std::erase_if(id, [](char letter) { return letter == '{' || letter == '}'; });
  std::ranges::replace_if(id, [](char letter) { return letter == '/' || letter == '-'; }, '_');
  return id;
}

Object operation(const Route& route) {
  List roles;
  for (const Choice& role : staff::Role_choices.values) {
    if (route.access.allows(static_cast<Role>(role.value))) roles.push_back(json_string(role.name));
  }
  Object entry = Object()
                     .text("operationId", operation_id(route))
                     .text("summary", route.input->doc)
                     .list("tags", {json_string(route.input->area)})
                     .list("x-roles", roles)
                     .text("x-websocket", route.socket_path)
                     .list("parameters", parameters_for(route));
  if (route.access.is_open()) entry.list("security", {});
  if (route.takes_file) {
    entry.object("requestBody",
                 content("application/octet-stream", Object()).json("required", "true"));
  } else if (route.takes_json()) {
    entry.object("requestBody",
                 content("application/json", table_schema(*route.input, true, &route)));
  }
  return entry.object(
      "responses",
      Object()
          .object("200", route.path == metrics_path
                             ? content("text/plain", of_type("string")).text("description", "Done.")
                             : response(true, *route.reply))
          .object("default", response(false, Refused::schema)));
}

Object schemas_for(const Routes& table) {
  Vocabulary replies;
  replies.add(Refused::schema);
  for (const Route& route : table.all()) replies.add(*route.reply);
  Vocabulary requests;
  for (const Route& route : table.all()) {
    for (const Field& field : route.input->fields) {
      if (field.record) requests.add(*field.record);
      if (field.choices) requests.enums.emplace(qualified_name(*field.choices), field.choices);
    }
  }
  replies.enums.merge(requests.enums);
  Object schemas;
  for (const auto& [name, choices] : replies.enums) schemas.object(name, enum_schema(*choices));
  for (const auto& [name, type] : replies.tables) schemas.object(name, table_schema(*type, false));
  for (const auto& [name, type] : requests.tables)
    schemas.object(name + as_input, table_schema(*type, true));
  return schemas;
}

}  // namespace

std::string openapi_document(const Routes& table) {
  std::map<std::string_view, Object> operations;
  for (const Route& route : table.all())
    operations[route.path].object(lower_case(route.method), operation(route));
  Object paths;
  for (const auto& [path, methods] : operations) paths.object(path, methods);

  const Object schemes =
      Object()
          .object("token", of_type("http").text("scheme", "bearer"))
          .object("cookie", of_type("apiKey").text("in", "cookie").text("name", session_cookie));
  return Object()
      .text("openapi", "3.1.0")
      .object("info", Object().text("title", "Baize").text("version", BAIZE_VERSION))
      .list("security", {R"({"token":[]})", R"({"cookie":[]})"})
      .object("paths", paths)
      .object("components",
              Object().object("securitySchemes", schemes).object("schemas", schemas_for(table)))
      .str();
}

}  // namespace baize::gateway
