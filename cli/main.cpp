#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdlib>
#include <functional>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/files.h"

namespace baize::cli {
namespace {

constexpr const char* usual_data = "./baize-data";
constexpr const char* service_data = "/var/lib/baize";

std::string default_data() {
  const char* named = std::getenv("BAIZE_DATA");  // NOLINT(concurrency-mt-unsafe)
  if (named && *named != '\0') return named;
  return !exists(usual_data) && exists(service_data) ? service_data : usual_data;
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "baize " BAIZE_VERSION);
    app_.require_subcommand(1);
    // So that --data is taken before the subcommand as well as after it.
    app_.fallthrough();
    add_data_option(app_);
    add_init();
    add_serve();
    add_users();
    add_tokens();
    add_import();
    add_replay();
    add_tools();
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& help) {
      return app_.exit(help);
    } catch (const CLI::ParseError& error) {
      throw Failure(Exit::refused, std::string(error.what()) + ". See --help");
    }
    if (common_.data.empty()) common_.data = default_data();
    return static_cast<int>(chosen_());
  }

 private:
  void add_data_option(CLI::App& app) {
    app.add_option("--data", common_.data, "The data directory [$BAIZE_DATA, else ./baize-data]")
        ->type_name("DIR")
        ->check([](const std::string& path) { return path.empty() ? "the path is empty" : ""; });
  }

  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& does,
                std::function<Exit()> action) {
    CLI::App& command = *parent.add_subcommand(name, does);
    add_data_option(command);
    command.callback([this, action = std::move(action)] {
      if (!chosen_) chosen_ = action;  // A subcommand's own subcommand is called first.
    });
    return command;
  }

  CLI::App& reporting(CLI::App& command) {
    command.add_flag("--json", common_.json, "Report as JSON");
    return command;
  }

  void add_init() {
    auto& command = reporting(add(app_, "init", "Create an organisation with one venue",
                                  [this] { return init(common_, init_); }));
    command.add_option("--currency", init_.currency, "An ISO 4217 code, such as EUR")->required();
    command.add_option("--zone", init_.zone, "A time zone, such as Europe/Lisbon")->required();
    command.add_option("--name", init_.name, "What the organisation is called");
    command.add_option("--code", init_.code, "The venue's short code [HQ]");
    command.add_flag("--manual-clock", init_.manual_clock,
                     "Move time only by the Baize-Time header, for training and tests");
    add(app_, "demo", "Fill a new store with a made-up history",
        [this] { return fill_demo(common_); });
  }

  void add_serve() {
    auto& command = add(app_, "serve", "Serve the API and the web client",
                        [this] { return serve(common_, serve_); });
    command.add_option("--listen", serve_.listen, "Where to listen [127.0.0.1:8080]")
        ->type_name("HOST:PORT");
    command.add_flag("--lan", serve_.lan,
                     "Listen on every interface, and print the address for phones");
    command.add_option("--public-url", serve_.public_url, "The address that people use, for links");
    auto* certificate =
        command.add_option("--tls-cert", serve_.certificate, "A PEM certificate chain");
    auto* key =
        command.add_option("--tls-key", serve_.key, "Its PEM private key")->needs(certificate);
    certificate->needs(key);
    command.add_option("--trust-proxy", serve_.proxies,
                       "Believe X-Forwarded-* from this IP address");
    command.add_option("--max-connections", serve_.max_connections, "The most at once [4096]")
        ->check(CLI::PositiveNumber);
    command.add_flag("--verbose", serve_.verbose, "Log every request");
  }

  CLI::App& about_a_user(CLI::App& users, const std::string& name, const std::string& does,
                         std::function<Exit()> action) {
    auto& command = reporting(add(users, name, does, std::move(action)));
    command.add_option("EMAIL", user_.email)->required();
    return command;
  }

  void add_users() {
    auto& users = *app_.add_subcommand("user", "Manage who can sign in")->require_subcommand(1);
    auto& adding =
        about_a_user(users, "add", "Add a user", [this] { return add_user(common_, user_); });
    auto& moving = about_a_user(users, "role", "Set a user's role and venues",
                                [this] { return set_role(common_, user_); });
    auto& passwd = about_a_user(users, "passwd", "Set a user's password",
                                [this] { return set_password(common_, user_); });
    for (auto* command : {&adding, &moving}) {
      command->add_option("--role", user_.role, "owner, manager, operator, auditor or support")
          ->required();
      command->add_option("--venue", user_.venues, "Limit them to the venue with this code")
          ->allow_extra_args(false);
    }
    for (auto* command : {&adding, &passwd}) {
      command->add_flag("--password-stdin", user_.password_stdin,
                        "Read the password from standard input");
    }
    adding.add_flag("--no-password", user_.no_password, "They sign in by link")
        ->excludes("--password-stdin");
    about_a_user(users, "disable", "Shut a user out",
                 [this] { return set_disabled(common_, user_, true); });
    about_a_user(users, "enable", "Let a user back in",
                 [this] { return set_disabled(common_, user_, false); });
    about_a_user(users, "link", "Print a one-time sign-in link", [this] {
      return print_link(common_, user_);
    }).add_option("--public-url", user_.public_url, "The server's address, when it is not running");
    reporting(add(users, "list", "List the users", [this] { return list_users(common_); }));
  }

  void add_tokens() {
    auto& command = reporting(add(app_, "token", "Print a new bearer token",
                                  [this] { return issue_token(common_, token_); }));
    command.add_option("--role", token_.role, "What it may do");
    command.add_option("--name", token_.name, "Who it is, in the log [the role]");
    command.add_option("--expires", token_.expires, "In how many days, or never [30]")
        ->type_name("DAYS");
    command.add_option("--venue", token_.venues, "Limit it to the venue with this code")
        ->allow_extra_args(false);
    reporting(add(command, "list", "List the tokens and sessions in force",
                  [this] { return list_tokens(common_); }));
    add(command, "revoke", "Revoke a token or a session",
        [this] { return revoke_token(common_, token_); })
        .add_option("ID", token_.id, "As `token list` gives it")
        ->required();
  }

  void add_import() {
    auto& kinds = *app_.add_subcommand("import", "Record a file as events")->require_subcommand(1);
    auto& command =
        reporting(add(kinds, "pokernow", "Import PokerNow ledgers, and print who pays whom",
                      [this] { return import_pokernow(common_, import_); }));
    command.add_option("FILE", import_.files, "- is standard input")->required();
    command.add_option("--unit", import_.unit, "What the amounts count: cents or whole");
    command.add_option("--trust", import_.trust,
                       "Where a line disagrees with itself: net or columns");
    command.add_option("--name", import_.name, "What to call a new game");
    command.add_option("--venue", import_.venue, "The venue's code [the first]");
    command.add_flag("--dry-run", import_.dry_run, "Show the result, and record nothing");
    command.add_flag("--replace", import_.replace, "Accept changes to what was imported before");
    command.add_flag("--strict", import_.strict, "Exit 1 when the chips do not add up");
  }

  void add_replay() {
    auto& command = reporting(add(app_, "replay", "Tell what happened, in plain words",
                                  [this] { return replay(common_, replay_); }));
    command.add_option("--day", replay_.day, "A business day: YYYY-MM-DD, today or yesterday");
    command.add_option("--from", replay_.from, "The first position")->check(CLI::NonNegativeNumber);
    command.add_option("--until", replay_.until, "The last position")
        ->check(CLI::NonNegativeNumber);
  }

  void add_tools() {
    reporting(add(app_, "verify", "Check every event against its hashes",
                  [this] { return verify(common_); }));
    reporting(add(app_, "rebuild", "Make every row again from the log",
                  [this] { return rebuild(common_); }));
    auto& command =
        reporting(add(app_, "reconcile", "Compare the rows with a replay and with the journal",
                      [this] { return reconcile(common_, reconcile_); }));
    command.add_flag("--apply", reconcile_.apply, "Mend rows that differ from the log");
    command.add_flag("--strict", reconcile_.strict, "Exit 1 on a notice too");
  }

  CLI::App app_{"The book of record for poker rooms, home games and cue halls.", "baize"};
  std::function<Exit()> chosen_;
  Common common_;
  InitOptions init_;
  ServeOptions serve_;
  UserOptions user_;
  TokenOptions token_;
  ImportOptions import_;
  ReplayOptions replay_;
  ReconcileOptions reconcile_;
};

}  // namespace
}  // namespace baize::cli

int main(int count, char** arguments) {
  using namespace baize::cli;
  // A closed pipe or a file past its size limit is an error to report, not a reason to die with
  // the store open.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_IGN);
  try {
    const int status = CommandLine().run(count, arguments);
    finish_output();
    return status;
  } catch (const Failure& failure) {
    complain(failure.what());
    return static_cast<int>(failure.status);
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Exit::unusable);
  }
}
