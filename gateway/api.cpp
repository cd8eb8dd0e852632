#include "gateway/api.h"

#include "events/text.h"
#include "gateway/commands.h"
#include "gateway/csv.h"
#include "gateway/sync/spending.h"
#include "projections/counter/counter.h"
#include "projections/organisation/organisation.h"
#include "replay/past.h"

namespace baize::gateway {
namespace {

Outcome<Moment> moment_of(const std::string& text) {
  if (const auto time = parse_instant(text)) return *time;
  if (const auto position = parse_integer(text); position >= 0) return *position;
  return refuse(Refusal::invalid_request, {.field = "as_of", .cause = Cause::not_a_time},
                "as_of must be a position or an RFC 3339 time.");
}

/// Whoever has scanned a table's sticker, which opens its menu and takes its orders.
std::optional<Caller> holder_of_sticker(const Request& request, const RowSource& rows,
                                        const Secrets& secrets) {
  const auto* sticker = counter::opened_by(rows, secrets, bearer_of(request).value_or(""));
  if (!sticker) return std::nullopt;
  return Caller{.actor_id = id_cast<ActorId>(sticker->id),
                .shared = id_cast(sticker->id),
                .venue_ids = {sticker->venue_id}};
}

/// A sticker is the one link that can change the books. Gives how long it must wait, if it must.
std::optional<Duration> count_order(Attempts& orders, const Caller& caller) {
  if (!caller.shared) return std::nullopt;
  const std::string sticker = to_text(*caller.shared);
  if (const Duration wait = orders.wait(sticker); wait > Duration{}) return wait;
  orders.count(sticker);
  return std::nullopt;
}

}  // namespace

void Api::handle(const Request& request, Respond respond) {
  Outcome<void> taken;
  try {
    Visit visit;
    auto admitted = admit(request, visit);
    if (visit.route) {
      respond = [this, &request, visit, reply = std::move(respond)](Response response) mutable {
        note_visit(site_.trail, visit, request, response);
        reply(std::move(response));
      };
    }
    taken = std::move(admitted).and_then([&](Admitted entered) {
      const Route& route = *entered.match.route;
      if (route.is_decided()) return submit(request, std::move(entered), respond);
      if (route.kind == Route::Kind::service) return serve(request, std::move(entered), respond);
      return read(request, std::move(entered), respond);
    });
  } catch (const std::exception& error) {
    taken = refusal_for(error);
  }
  if (taken || !respond) return;

  Response response = refused(taken.error(), site_.engine.durable());
  if (response.refusal == Refusal::method_not_allowed) {
    response.headers.emplace_back("Allow", routes().methods_of(request.path()));
  }
  respond(std::move(response));
}

Outcome<Caller> Api::caller_of(const Request& request, const Route& route) const {
  if (route.access.is_open()) return Caller{};
  const Engine& engine = site_.engine;
  std::optional<Caller> holder;
  if (!route.shared_field.empty()) {
    holder = holder_of_receipt(request, engine.rows(), engine.secrets());
    if (!holder) holder = holder_of_sticker(request, engine.rows(), engine.secrets());
  }
  return holder ? std::move(*holder) : identify(request, site_.credentials, engine.rows());
}

Outcome<Api::Admitted> Api::admit(const Request& request, Visit& visit) {
  auto match = routes().find(request.method, request.path());
  if (!match) return refusal_of(match);
  const Route& route = *match->route;
  const RowSource& rows = site_.engine.rows();

  visit = visit_to(*match);
  auto caller = caller_of(request, route);
  if (!caller) return refusal_of(caller);
  visit.actor_id = caller->actor_id;
  visit.role = caller->role;
  if (const auto own = check_site(request, route, *caller, site_.public_url); !own)
    return refusal_of(own);
  const auto venue =
      venue_for(*caller, route.access.is_open() ? std::nullopt : request.venue, rows);
  if (!venue) return refusal_of(venue);
  visit.venue_id = *venue;
  const auto query = query_of(request.target);
  if (!query) return refusal_of(query);
  match->parameters.insert(match->parameters.end(), query->begin(), query->end());
  if (const auto moved = obey_clock(request, *caller); !moved) return refusal_of(moved);
  return Admitted{std::move(*match), std::move(*caller), *venue};
}

Outcome<void> Api::obey_clock(const Request& request, const Caller& caller) {
  if (!request.time) return {};
  if (!site_.engine.has_manual_clock()) {
    return refuse(Refusal::invalid_request, {.field = "Baize-Time", .cause = Cause::not_allowed},
                  "Baize-Time is taken only by a store made with --manual-clock.");
  }
  const auto time = parse_instant(*request.time);
  if (!time) return invalid("Baize-Time", Cause::not_a_time);
  if (caller.role && !caller.player_id) site_.engine.move_clock(*time);
  return {};
}

Outcome<void> Api::submit(const Request& request, Admitted admitted, Respond& respond) {
  const Route& route = *admitted.match.route;
  auto submission = submission_for(request, std::move(admitted.match), admitted.caller);
  if (!submission) return refusal_of(submission);
  if (const auto wait = count_order(site_.orders_by_sticker, admitted.caller)) {
    Response response = refused(refuse(Refusal::too_many_attempts).value(), site_.engine.durable());
    response.headers.emplace_back("Retry-After", std::to_string(in_seconds(*wait) + 1));
    std::exchange(respond, nullptr)(std::move(response));
    return {};
  }
  submission->venue_id = admitted.venue_id;
  const bool is_followed =
      !submission->dry_run && admitted.caller.role && !admitted.caller.player_id;
  if (route.kind != Route::Kind::upload)
    return decide(request, std::move(*submission), is_followed, respond);

  Engine& engine = site_.engine;
  const Currency currency = organisation::currency_of(engine.rows());
  if (request.body.size() <= usual_body_limit) {
    return with_file_read(std::move(*submission), route, request.body, currency)
        .and_then([&](Submission read) {
          return decide(request, std::move(read), is_followed, respond);
        });
  }
  if (uploads_.is_full()) return refuse(Refusal::overloaded);
  uploads_.join([=, this, &request, &route, &engine, unread = std::move(*submission),
                 file = std::string(request.body),
                 respond = std::exchange(respond, nullptr)]() mutable -> Task {
    return [=, this, &request, &engine,
            read = with_file_read(std::move(unread), route, file, currency),
            respond = std::move(respond)]() mutable {
      const auto taken =
          read ? decide(request, std::move(*read), is_followed, respond) : refusal_of(read);
      if (!taken) respond(refused(taken.error(), engine.durable()));
    };
  });
  return {};
}

Outcome<void> Api::decide(const Request& request, Submission submission, bool is_followed,
                          Respond& respond) {
  Engine& engine = site_.engine;
  try {
    site_.approvals.apply(request, submission);
    if (is_followed) site_.trail.follow(submission.actor_id, engine.position() + 1, request);
  } catch (const std::exception& error) {
    return refusal_for(error);
  }
  const auto render = submission.is_batch ? response_to_batch : response_to;
  submit_with_holds(
      site_, std::move(submission),
      [&engine, render, respond = std::exchange(respond, nullptr)](const Answer& answer) mutable {
        respond(render(answer, engine.secrets()));
      });
  return {};
}

Outcome<void> Api::read(const Request& request, Admitted admitted, Respond& respond) {
  const Route& route = *admitted.match.route;
  const auto as_of = route.study ? std::nullopt : take(admitted.match.parameters, "as_of");
  const auto format = route.is_report ? take(admitted.match.parameters, "format") : std::nullopt;
  auto input = input_for(route, admitted.caller, admitted.match.parameters, "");
  if (!input) return refusal_of(input);
  if (format && format != "csv" && format != "json") return invalid("format", Cause::not_allowed);
  const auto role = admitted.caller.role;
  if (as_of && !(role && readers.allows(*role)))
    return refuse(Refusal::forbidden, {.field = "as_of"});
  Engine& engine = site_.engine;
  const auto moment = as_of ? moment_of(*as_of) : Moment{engine.now()};
  if (!moment) return refusal_of(moment);

  auto reply = [&engine, as_csv = format == "csv",
                respond = std::exchange(respond, nullptr)](const Answer& answer) mutable {
    respond(
        as_csv ? csv_response_to(answer, engine.secrets(), organisation::currency_of(engine.rows()))
               : response_to(answer, engine.secrets()));
  };
  if (route.study) {
    auto work = [&route, venue = admitted.venue_id, asked = std::move(input->value),
                 file = std::string(request.body)](const Archive& archive) {
      return Answer{as_replies(route.study({archive, venue}, asked.get(), file)), archive.position};
    };
    consult_archive(engine, std::move(work), std::move(reply));
    return {};
  }
  Query query = bind_query(route, std::move(input->value));
  if (as_of || route.is_report) {
    read_past(engine, *moment, admitted.venue_id, std::move(query), std::move(reply));
  } else {
    engine.read(admitted.venue_id, std::move(query), std::move(reply));
  }
  return {};
}

Outcome<void> Api::serve(const Request& request, Admitted admitted, Respond& respond) {
  const Route& route = *admitted.match.route;
  const auto input = input_for(route, admitted.caller, admitted.match.parameters, request.body);
  if (!input) return refusal_of(input);
  const auto call = std::make_shared<Call>(site_, request, std::move(admitted.caller),
                                           admitted.venue_id, std::exchange(respond, nullptr));
  call->guard([&] { route.service(call, input->value.get()); });
  return {};
}

Outcome<std::size_t> Api::body_limit(const Request& request) const {
  const auto match = routes().find(request.method, request.path());
  if (!match || match->route->body_limit() == usual_body_limit) return usual_body_limit;
  const auto caller = identify(request, site_.credentials, site_.engine.rows());
  if (!caller) return refusal_of(caller);
  if (!match->route->allows(*caller, nullptr)) return refuse(Refusal::forbidden);
  return match->route->body_limit();
}

void Api::subscribe(const Request& request, Subscribed opened) {
  try {
    auto wish = wish_of(request, site_);
    if (!wish) return opened(refusal_of(wish));
    feeds_.open(std::move(*wish), std::exchange(opened, nullptr));
  } catch (const std::exception& error) {
    if (opened) opened(refusal_for(error));
  }
}

}  // namespace baize::gateway
