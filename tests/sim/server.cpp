#include "tests/sim/server.h"

#include "gateway/commands.h"
#include "projections/chain/chain.h"
#include "tests/sim/machine/machine.h"

namespace baize::sim {

gateway::Request Ask::request() const {
  return {.method = method,
          .target = target,
          .body = body,
          .content_type = "application/json",
          .idempotency_key = key,
          .venue = venue,
          .is_console = !token};
}

const gateway::Route* Ask::route() const {
  const auto match =
      (method == "TELL" ? link_routes() : gateway::routes()).find(method, request().path());
  return match ? match->route : nullptr;
}

Server::Server(const std::string& path, Position span, const gateway::Channel& provider)
    : directory_(DataDirectory::try_open(path)),
      engine_(*directory_, {.span = span}),
      api_(engine_),
      courier_(engine_, {{outbox::Channel::sms, provider},
                         {outbox::Channel::push, provider},
                         {outbox::Channel::print, provider},
                         {outbox::Channel::email, provider}}),
      caretaker_(api_.site()) {
  api_.site().links.push_origin = "https://push.example";
  api_.site().neighbours = &abroad_;
}

void Server::tell(const gateway::Request& request, gateway::Respond respond) {
  auto submission =
      gateway::submission_for(request, link_routes().find(request.method, request.path()).value(),
                              {id_cast<ActorId>(chain::head_office), staff::Role::owner});
  if (!submission) return respond(gateway::refused(submission.error(), engine_.durable()));
  engine_.submit(std::move(*submission),
                 [this, respond = std::move(respond)](const Answer& answer) mutable {
                   respond(gateway::response_to(answer, engine_.secrets()));
                 });
}

void Server::send(Ask ask, std::function<void(const Response&)> hear) {
  struct Call {
    Ask ask;
    std::string authorization = "Bearer " + ask.token.value_or("");
    gateway::Request request = ask.request();
  };
  const auto call = std::make_shared<Call>(std::move(ask));
  call->request.authorization = call->authorization;
  engine_.loop().post([this, call, hear = std::move(hear)] {
    const auto respond = [call, hear](const Response& response) {
      if (!Machine::current().drive.crashed()) hear(response);
    };
    if (call->ask.method == "TELL") return tell(call->request, respond);
    api_.handle(call->request, respond);
  });
}

}  // namespace baize::sim
