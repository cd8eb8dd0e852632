#include "gateway/commands.h"

#include "events/json_writer.h"
#include "events/text.h"
#include "schemas/gateway_api.h"

namespace baize::gateway {
namespace {

using Key = std::optional<std::string>;

/// A key may come beside the body, in it, or both ways alike.
Outcome<Key> one_key(std::optional<std::string_view> beside, Key inside) {
  const std::string_view field = beside ? "Idempotency-Key" : "client_request_uuid";
  if (beside && inside && *beside != *inside)
    return invalid("client_request_uuid", Cause::duplicate_field);
  Key key = beside ? Key(*beside) : std::move(inside);
  if (key && key->empty()) return invalid(field, Cause::too_short, 1);
  if (key && std::ssize(*key) > longest_key) return invalid(field, Cause::too_long, longest_key);
  return key;
}

Outcome<Command> command_in_batch(const BatchCommand& given, const Caller& caller) {
  const Request request{.method = given.method, .target = given.path};
  auto match = routes().find(request.method, request.path());
  if (!match) return refusal_of(match);
  if (match->route->kind != Route::Kind::command) {
    return refuse(Refusal::invalid_request, {.field = "path", .cause = Cause::not_allowed},
                  "A batch holds only ledger commands.");
  }
  const auto query = query_of(request.target);
  if (!query) return refusal_of(query);
  match->parameters.insert(match->parameters.end(), query->begin(), query->end());

  auto input = input_for(*match->route, caller, match->parameters,
                         given.body ? std::string_view(*given.body) : "");
  if (!input) return refusal_of(input);
  auto key = one_key(given.idempotency_key, std::move(input->idempotency_key));
  if (!key) return refusal_of(key);
  return Command{&match->route->rule, std::move(input->value), std::move(*key)};
}

Outcome<std::vector<Command>> commands_of(const RunBatch& batch, const Caller& caller) {
  std::vector<Command> commands;
  commands.reserve(batch.commands.size());
  for (const BatchCommand& given : batch.commands) {
    auto command = command_in_batch(given, caller);
    if (!command) {
      command.error().details.index = std::ssize(commands);
      return refusal_of(command);
    }
    commands.push_back(std::move(*command));
  }
  return commands;
}

}  // namespace

Outcome<void> check_site(const Request& request, const Route& route, const Caller& caller,
                         std::string_view public_url) {
  if (request.method == "GET" || !(caller.by_cookie || route.access.is_open())) return {};
  const bool vouched = request.has_csrf_header || !request.origin.empty() || !caller.by_cookie;
  if (is_foreign(request, public_url) || !vouched) return refuse(Refusal::cross_site_request);
  const bool is_json = lower_case(request.content_type).starts_with("application/json");
  if (route.takes_json() && !request.body.empty() && !is_json)
    return refuse(Refusal::unsupported_media_type);
  return {};
}

Outcome<Input> input_for(const Route& route, const Caller& caller,
                         std::span<const Parameter> parameters, std::string_view body) {
  const bool open = route.access.is_open();
  if (!open && !route.allows(caller, nullptr)) return refuse(Refusal::forbidden);
  auto input = read_input(*route.input, parameters, body);
  if (input && !open && !route.allows(caller, input->value.get()))
    return refuse(Refusal::forbidden);
  if (!input || !caller.player_id) return input;
  for (const Field& field : route.input->fields) {
    if (field.caller)
      *static_cast<PlayerId*>(field.make_in(input->value.get())) = *caller.player_id;
  }
  return input;
}

Outcome<Submission> submission_for(const Request& request, Routes::Match match,
                                   const Caller& caller) {
  const Route& route = *match.route;
  const std::string dry_run = take(match.parameters, "dry_run").value_or("false");
  if (dry_run != "true" && dry_run != "false") return invalid("dry_run", Cause::not_allowed);
  const bool is_upload = route.kind == Route::Kind::upload;
  auto input = input_for(route, caller, match.parameters, is_upload ? "" : request.body);
  if (!input) return refusal_of(input);
  auto key = one_key(request.idempotency_key, std::move(input->idempotency_key));
  if (!key) return refusal_of(key);

  Submission submission{.actor_id = caller.actor_id,
                        .dry_run = dry_run == "true",
                        .authority = {caller.role && managers.allows(*caller.role)}};
  if (route.kind == Route::Kind::batch) {
    auto commands = commands_of(input->value.as<RunBatch>(), caller);
    if (!commands) return refusal_of(commands);
    submission.commands = std::move(*commands);
    submission.is_batch = true;
    submission.batch_key = std::move(*key);
    return submission;
  }
  const Field* sender_key = is_upload ? route.input->field("sender_key") : nullptr;
  if (sender_key && *key && !sender_key->in(input->value.get()))
    *static_cast<std::string*>(sender_key->make_in(input->value.get())) = **key;
  submission.commands.push_back({&route.rule, std::move(input->value), std::move(*key)});
  return submission;
}

Outcome<Submission> with_file_read(Submission submission, const Route& route, std::string_view file,
                                   const Currency& currency) try {
  Value& input = submission.commands.front().input;
  auto read = route.read_file(input.get(), file, currency);
  if (!read) return refusal_of(read);
  input = std::move(*read);
  return submission;
} catch (const std::exception& error) {
  return refusal_for(error);
}

Response response_to_batch(const Answer& answer, const Secrets& secrets) {
  if (!answer.replies) return refused(answer.replies.error(), answer.position);
  try {
    BatchResults batch;
    batch.results.reserve(answer.replies->size());
    for (const Value& reply : *answer.replies)
      batch.results.push_back(to_json(reply.ref(), &secrets));
    return succeeded(batch, secrets, answer.position);
  } catch (const std::exception& error) {
    return refused(refusal_for(error).value(), answer.position);
  }
}

}  // namespace baize::gateway
