#include "gateway/setup/porch.h"

#include "events/json_writer.h"
#include "gateway/commands.h"

namespace baize::gateway {
namespace {

/// Nothing in it is sealed, as there are no keys yet.
Response plain_reply(Ref data) {
  return {.body = R"({"success":true,"data":)" + to_json(data) + '}'};
}

}  // namespace

const Routes& Porch::table() const { return routes(); }

void Porch::handle(const Request& request, Respond respond) {
  Outcome<Response> response;
  try {
    response = serve(request);
  } catch (const std::exception& error) {
    response = refusal_for(error);
  }
  respond(response ? std::move(*response) : refused(response.error(), position()));
}

Outcome<Response> Porch::serve(const Request& request) {
  const auto match = routes().find(request.method, request.path());
  const Route* route = match ? match->route : nullptr;
  const bool is_answer = route && route->input == &setup::AnswerWizard::schema;
  const bool is_finish = route && route->input == &setup::FinishWizard::schema;
  if (!is_answer && !is_finish) return refuse(Refusal::not_set_up);
  if (const auto own = check_site(request, *route, {}, public_url); !own) return refusal_of(own);
  const auto query = query_of(request.target);
  if (!query) return refusal_of(query);
  const auto input = input_for(*route, {}, *query, request.body);
  if (!input) return refusal_of(input);

  if (is_answer) return wizard_.answer(input->value.as<setup::AnswerWizard>()).map(plain_reply);
  return wizard_.finish(input->value.as<setup::FinishWizard>()).map([&](const std::string& token) {
    Response response = plain_reply(Nothing{});
    response.headers.emplace_back("Set-Cookie", cookie_for(token, staff_session, request));
    return response;
  });
}

Outcome<std::size_t> Porch::body_limit(const Request&) const { return usual_body_limit; }

void Porch::subscribe(const Request&, Subscribed opened) { opened(refuse(Refusal::not_set_up)); }

}  // namespace baize::gateway
