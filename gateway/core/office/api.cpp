#include "gateway/core/office/api.h"

#include "engine/log/merkle.h"
#include "engine/logging.h"
#include "events/compare.h"
#include "events/flat.h"
#include "gateway/commands.h"
#include "gateway/core/blind.h"
#include "gateway/core/directory.h"
#include "gateway/csv.h"
#include "gateway/sync/wire.h"

namespace baize::core {
namespace {

using gateway::Response;
using gateway::Route;

/// A command's first outcome under its key, which is kept with whatever it changed.
Outcome<Value> run_once(Visit& at, const Route& route, const Command& command) {
  if (!command.idempotency_key) return serve(at, route, command.input.get());
  std::string asked = std::string(route.method).append(route.path);
  append_canonical(asked, command.input.ref());
  const auto fingerprint = merkle::sha256({asked});
  const auto key = merkle::sha256({at.holder.name, "\n", *command.idempotency_key});

  Directory(at.database, at.organisation()).lock();
  if (const auto first = at.database.find("SELECT fingerprint, response FROM baize_core.requests "
                                          "WHERE organisation_id = $1 AND key = $2",
                                          at.organisation(), pg::Bytes{merkle::bytes_of(key)})) {
    if ((*first)["fingerprint"].view() != merkle::bytes_of(fingerprint))
      return refuse(Refusal::idempotency_conflict);
    const auto response = decode<sync::Response>((*first)["response"].view());
    if (response.refused) return Refusing{*response.refused};
    return decode(response.reply, *route.reply);
  }
  auto reply = serve(at, route, command.input.get());
  at.database.run("INSERT INTO baize_core.requests VALUES ($1, $2, $3, $4)", at.organisation(),
                  pg::Bytes{merkle::bytes_of(key)}, pg::Bytes{merkle::bytes_of(fingerprint)},
                  pg::Bytes{encode(sync::response_of(reply))});
  return reply;
}

Currency currency_of(Visit& at) {
  const pg::Row row = at.database.get(
      "SELECT currency, exponent FROM baize_core.organisations WHERE id = $1", at.organisation());
  return {row["currency"].text(), row["exponent"].integer()};
}

/// A route that refuses has written nothing, but perhaps that it did.
Outcome<Response> run(Visit& at, gateway::Routes::Match match, pg::Transaction& transaction) {
  const Route& route = *match.route;
  const gateway::Caller& caller = at.holder.caller;
  const auto render = [](const Value& reply) { return gateway::succeeded(reply.ref(), blind, 0); };
  if (route.is_decided()) {
    const auto submission = gateway::submission_for(at.request, std::move(match), caller);
    if (!submission) return refusal_of(submission);
    const auto reply = run_once(at, route, submission->commands.front());
    if (!submission->dry_run) transaction.commit();
    return reply.map(render);
  }

  const auto format = route.is_report ? gateway::take(match.parameters, "format") : std::nullopt;
  if (format && format != "csv" && format != "json") return invalid("format", Cause::not_allowed);
  const auto input = gateway::input_for(route, caller, match.parameters,
                                        route.takes_json() ? at.request.body : "");
  if (!input) return refusal_of(input);
  auto reply = serve(at, route, input->value.get());
  if (reply && format == "csv")
    return gateway::csv_response_to({as_replies(std::move(reply))}, blind, currency_of(at));
  transaction.commit();
  return reply.map(render);
}

Outcome<Response> admit_and_run(Visit& at, gateway::Routes::Match match) {
  const Route& route = *match.route;
  pg::Transaction transaction(at.database, at.request.method == "GET"
                                               ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                                               : "BEGIN");
  if (!route.access.is_open()) {
    auto holder = identify(at.database, at.request);
    if (!holder) return refusal_of(holder);
    at.holder = std::move(*holder);
  }
  if (const auto own =
          gateway::check_site(at.request, route, at.holder.caller, at.premises.own_url);
      !own)
    return refusal_of(own);
  const auto query = gateway::query_of(at.request.target);
  if (!query) return refusal_of(query);
  match.parameters.insert(match.parameters.end(), query->begin(), query->end());
  return run(at, std::move(match), transaction);
}

}  // namespace

void Api::handle(const gateway::Request& request, gateway::Respond respond) {
  auto match = routes().find(request.method, request.path());
  if (!match) {
    Response response = gateway::refused(match.error(), 0);
    if (response.refusal == Refusal::method_not_allowed)
      response.headers.emplace_back("Allow", routes().methods_of(request.path()));
    return respond(std::move(response));
  }
  const bool is_public = request.method == "POST"
                             ? !match->route->access.allows(staff::Role::manager)
                             : match->route->access == gateway::members;
  Turns& turns = is_public ? public_ : staff_;
  if (turns.is_full()) return respond(gateway::refused(refuse(Refusal::overloaded).value(), 0));
  turns.join(
      [this, &request, match = std::move(*match), respond = std::move(respond)]() mutable -> Task {
        return [response = answer(request, std::move(match)),
                respond = std::move(respond)]() mutable { respond(std::move(response)); };
      });
}

void Api::subscribe(const gateway::Request& /*request*/, Subscribed subscribed) {
  subscribed(refuse(Refusal::not_found, {.field = "path"}, "A Core has no sockets."));
}

/// An idle one may have been cut since it was last used.
std::unique_ptr<pg::Connection> Api::borrow() {
  std::unique_lock lock(mutex_);
  if (!idle_.empty()) {
    auto connection = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    if (connection->answers()) return connection;
  } else {
    lock.unlock();
  }
  return std::make_unique<pg::Connection>(postgres_);
}

Response Api::answer(const gateway::Request& request, gateway::Routes::Match match) try {
  auto database = borrow();
  Visit at{premises_, *database, request};
  auto outcome = admit_and_run(at, std::move(match));
  Response response = outcome ? std::move(*outcome) : gateway::refused(outcome.error(), 0);
  response.headers.insert(response.headers.end(), at.headers.begin(), at.headers.end());
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(database));
  return response;
} catch (const pg::Trouble& trouble) {
  logging::write(logging::Level::error, "the database failed", {{"error", trouble.what()}});
  return gateway::refused(
      refuse(Refusal::overloaded, {}, "Core's database cannot be used just now.").value(), 0);
} catch (const std::exception& error) {
  return gateway::refused(refusal_for(error).value(), 0);
}

}  // namespace baize::core
