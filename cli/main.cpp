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
    add_feeds();
    add_replay();
    add_tools();
    add_reconcile();
    add_exports();
    add_recovery();
    add_upkeep();
    add_clock();
    add_core();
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
    CLI::App& command = choose(parent, name, does, std::move(action));
    add_data_option(command);
    return command;
  }

  CLI::App& choose(CLI::App& parent, const std::string& name, const std::string& does,
                   std::function<Exit()> action) {
    CLI::App& command = *parent.add_subcommand(name, does);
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
    add_listening(command);
    command.add_flag("--lan", serve_.lan,
                     "Listen on every interface, and print the address for phones");
    command.add_flag("--setup", serve_.setup,
                     "With no books yet, print a link to a wizard that makes them");
    auto* sync =
        command.add_option("--sync", serve_.sync, "Join a chain, through the NATS at this address")
            ->envname("BAIZE_SYNC")
            ->type_name("URL");
    command
        .add_option("--core-key", serve_.core_key,
                    "Believe only the Core with this key [the first joined]")
        ->needs(sync);
    reporting(add(app_, "sync", "Show how the books stand with their Core",
                  [this] { return show_sync(common_); }));
  }

  void add_listening(CLI::App& command) {
    command.add_option("--listen", serve_.listen, "Where to listen [127.0.0.1:8080]")
        ->type_name("HOST:PORT");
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
    command.add_option("--role", token_.role,
                       "A role of the staff, or member, display, metrics, feed or kiosk");
    command.add_option("--name", token_.name, "Who it is, in the log [the role]");
    command
        .add_option("--expires", token_.expires,
                    "In how many days, or never [30; never for the last four roles]")
        ->type_name("DAYS");
    command.add_option("--venue", token_.venues, "Limit it to the venue with this code")
        ->allow_extra_args(false);
    command.add_option("--feed", token_.feed,
                       "Keep a feed's token to the feed with this id or name");
    reporting(add(command, "list", "List the tokens and sessions in force",
                  [this] { return list_tokens(common_); }));
    add(command, "revoke", "Revoke a token or a session",
        [this] { return revoke_token(common_, token_); })
        .add_option("ID", token_.id, "As `token list` gives it")
        ->required();
  }

  void add_import() {
    auto& kinds = *app_.add_subcommand("import", "Record a file as events")->require_subcommand(1);
    add_moving_in(kinds);
    auto& command =
        reporting(add(kinds, "pokernow", "Import PokerNow ledgers, and print who pays whom",
                      [this] { return import_pokernow(common_, import_); }));
    command.add_option("FILE", import_.files, "- is standard input")->required();
    command.add_option("--unit", import_.unit, "What the amounts count: cents or whole");
    command.add_option("--trust", import_.trust,
                       "Where a line disagrees with itself: net or columns");
    command.add_option("--name", import_.name, "What to call a new game");
    command.add_option("--venue", import_.venue, "The venue's code [the first]");

    auto& events = reporting(add(kinds, "feed", "Import an online platform's events, as JSON Lines",
                                 [this] { return import_events(common_, import_); }));
    events.add_option("FILE", import_.files, "- is standard input")->required();
    events.add_option("--feed", import_.feed, "Its id or its name")->required();

    auto& hands = reporting(add(kinds, "hands", "Import PokerStars hand histories",
                                [this] { return import_hands(common_, import_); }));
    hands.add_option("FILE_OR_FOLDER", import_.files, "- is standard input")->required();
    hands.add_option("--feed", import_.feed, "Its id or its name [the first of histories]");

    for (auto* kind : {&command, &events, &hands}) {
      kind->add_flag("--dry-run", import_.dry_run, "Show the result, and record nothing");
      kind->add_flag("--strict", import_.strict, "Exit 1 when something does not add up");
      if (kind != &events)
        kind->add_flag("--replace", import_.replace, "Accept changes to what was imported before");
    }
  }

  CLI::App& from_old_till(CLI::App& kinds, const std::string& name, const std::string& does,
                          const std::string& fields,
                          Exit (*action)(const Common&, const ImportOptions&)) {
    auto& command =
        reporting(add(kinds, name, does, [this, action] { return action(common_, import_); }));
    command
        .add_option("FILE", import_.files, "CSV or .xlsx, or a folder of them. - is standard input")
        ->required();
    command.add_option("--column", import_.columns, "Which column holds a field: " + fields)
        ->type_name("FIELD=HEADER")
        ->allow_extra_args(false);
    command.add_option("--sheet", import_.sheet, "Which sheet of a workbook [the one that fits]");
    command.add_option("--venue", import_.venue, "The venue's code [the first]");
    command.add_flag("--dry-run", import_.dry_run, "Show the result, and record nothing");
    command.add_flag("--replace", import_.replace, "Accept changes to what was imported before");
    return command;
  }

  void add_moving_in(CLI::App& kinds) {
    from_old_till(kinds, "members", "Import members from another till, with their balances",
                  "name, last_name, phone, email, card, id, tier, credit, points or stamps",
                  import_members);
    from_old_till(kinds, "menu", "Import items from another till, with their stock",
                  "name, category, price, tax or stock", import_menu);
    auto& sales = from_old_till(
        kinds, "sales", "Import another till's sales, as history",
        "invoice, time, date, description, quantity, unit_price or line_total", import_sales);
    sales.add_option("--dates", import_.dates, "How to read 01/02/2024, if the file cannot tell")
        ->type_name("dmy|mdy");
    sales.add_option("--date", import_.date, "The business day of sales that have no date")
        ->type_name("YYYY-MM-DD");
    sales.add_flag("--daily-numbers", import_.daily_numbers,
                   "Invoice numbers begin again each day");
  }

  void add_feeds() {
    auto& feeds =
        *app_.add_subcommand("feed", "Manage sources of online play")->require_subcommand(1);
    auto& command = reporting(add(feeds, "add", "Add a feed, and print its id",
                                  [this] { return add_feed(common_, feed_); }));
    command.add_option("NAME", feed_.name)->required();
    command.add_flag("--histories", feed_.histories,
                     "It takes hand histories, not a platform's events");
    command.add_option("--zone", feed_.zone, "For times with no offset [the venue's]");
    command.add_option("--currency", feed_.currency,
                       "Of hands that name none [the organisation's]");
    command
        .add_option("--money-type", feed_.money_types,
                    "What a code stands for, such as 2=EUR or 9=PLAY")
        ->allow_extra_args(false);
    command.add_option("--system", feed_.system, "Under which players have its external ids");
    command.add_option("--subject", feed_.subject, "The NATS JetStream subject to read");
    reporting(add(feeds, "list", "List the feeds", [this] { return list_feeds(common_); }));
  }

  void add_replay() {
    auto& command = reporting(add(app_, "replay", "Tell what happened, in plain words",
                                  [this] { return replay(common_, replay_); }));
    command.add_option("--day", replay_.day, "A business day: YYYY-MM-DD, today or yesterday");
    command.add_option("--from", replay_.from, "The first position")->check(CLI::NonNegativeNumber);
    command.add_option("--until", replay_.until, "The last position")
        ->check(CLI::NonNegativeNumber);
    auto* bundle =
        command.add_option("--bundle", replay_.bundle, "A night's bundle, with no data directory")
            ->excludes("--day", "--from", "--until");
    command.add_option("--key", replay_.key, "The verifier key, or a file that holds it")
        ->needs(bundle);
  }

  void add_tools() {
    auto& verifying = reporting(add(app_, "verify", "Check every event against its hashes",
                                    [this] { return verify(common_, verify_); }));
    auto* key =
        verifying.add_option("--key", verify_.key, "The verifier key, or a file that holds it");
    verifying.add_option("--checkpoint", verify_.checkpoint,
                         "Check that the log extends this signed note");
    verifying.add_option("--bundle", verify_.bundle, "Check a night's bundle instead")
        ->needs(key)
        ->excludes("--checkpoint");
    verifying.add_option("--proof", verify_.proof, "Check a receipt's proof instead")
        ->needs(key)
        ->excludes("--checkpoint", "--bundle");

    auto& rebuilding = reporting(add(app_, "rebuild", "Make every row again from the log",
                                     [this] { return rebuild(common_, rebuild_); }));
    rebuilding.add_option("AREA", rebuild_.area, "List what changes in this area, such as wallet");
    rebuilding.add_flag("--dry-run", rebuild_.dry_run,
                        "List what would change, and change nothing");
  }

  void add_reconcile() {
    auto& command = reporting(add(app_, "reconcile",
                                  "Check the rows, the journal, invoices, drawers, chips and pools",
                                  [this] { return reconcile(common_, reconcile_); }));
    command.add_flag("--apply", reconcile_.apply,
                     "Mend rows that differ from the log, and record adjustments");
    command.add_flag("--strict", reconcile_.strict, "Exit 1 on a notice too");
    command.add_option("--day", reconcile_.day, "Only this day: YYYY-MM-DD, today or yesterday");
    auto* statement = command
                          .add_option("--statement", reconcile_.statement,
                                      "Match tenders against a processor's CSV or .xlsx instead")
                          ->excludes("--apply");
    command.add_option("--method", reconcile_.method, "What it lists: card or e_wallet [both]")
        ->needs(statement);
    command.add_option("--dates", reconcile_.dates, "How to read 01/02/2024, if it cannot tell")
        ->type_name("dmy|mdy")
        ->needs(statement);
    command.add_option("--venue", reconcile_.venue, "Its venue's code [the first]")
        ->needs(statement);
  }

  void add_exports() {
    auto& kinds = *app_.add_subcommand("export", "Write the books, or a proof of them")
                       ->require_subcommand(1);
    const auto add_file = [&](const std::string& name, const std::string& does,
                              auto* action) -> CLI::App& {
      auto& command = add(kinds, name, does, [this, action] { return action(common_, export_); });
      command.add_option("--to", export_.to, "Where to write it [stdout]");
      return command;
    };
    add(kinds, "checkpoint", "Print a signed note of the log as it is",
        [this] { return export_checkpoint(common_); });
    add(kinds, "key", "Print the key that verifies checkpoints",
        [this] { return export_key(common_); });
    add_file("night", "Write a closed day as a bundle that proves itself", export_night)
        .add_option("--day", export_.day, "YYYY-MM-DD or yesterday")
        ->required();
    add_file("journal", "Write every posting", export_journal)
        .add_option("--format", export_.format, "hledger, beancount or csv")
        ->required();
    add_file("events", "Write every event, as JSON Lines", export_events);
    add_file("player", "Write all that is held about one player, as JSON", export_player)
        .add_option("ID", export_.player)
        ->required();
    add_file("all", "Write the journal and every table as CSV files", export_all)
        .get_option("--to")
        ->description("A new or empty folder")
        ->required();
  }

  void add_recovery() {
    reporting(add(app_, "backup", "Add a verified backup to a folder", [this] {
      return backup(common_, recovery_);
    })).add_option("--to", recovery_.to, "The folder [the one set with `upkeep`]");
    auto& command = reporting(add(app_, "restore", "Make a new data directory from a backup",
                                  [this] { return restore(common_, recovery_); }));
    command.add_option("--from", recovery_.from, "The folder of backups")->required();
    command.add_option("--backup", recovery_.backup, "Its number [the latest]");
    command.add_option("--until", recovery_.until, "The last position to keep")
        ->check(CLI::PositiveNumber);
    reporting(add(app_, "salvage", "Copy what is whole of a damaged log",
                  [this] { return salvage(common_, recovery_); }))
        .add_option("--to", recovery_.to, "A new data directory")
        ->required();
  }

  void add_upkeep() {
    auto& command = reporting(add(app_, "upkeep", "Show or set where backups and checkpoints go",
                                  [this] { return set_upkeep(common_, upkeep_); }));
    const auto add_place = [&](const std::string& name, std::optional<std::string>& place,
                               const std::string& does) {
      // CLI11 would read empty text as no value at all.
      command.add_option_function<std::string>(
          name, [&place](const std::string& given) { place = given; }, does + ". '' takes it away");
    };
    add_place("--backup-to", upkeep_.backup_folder, "The folder for nightly backups");
    command.add_option("--keep", upkeep_.keep, "How many backups stay there [14]");
    add_place("--checkpoint-to", upkeep_.checkpoint_folder,
              "A folder for each closed day's checkpoint");
    add_place("--checkpoint-webhook", upkeep_.checkpoint_webhook, "An address to post it to");
    reporting(add(app_, "status", "Show how the installation is doing",
                  [this] { return show_status(common_); }));
  }

  void add_clock() {
    auto& clock = reporting(add(app_, "clock", "Show the time that the books keep",
                                [this] { return show_clock(common_); }));
    const auto set = [this] { return set_clock(common_, time_); };
    reporting(add(clock, "confirm", "After a jump, say that the machine's clock is right", set));
    reporting(add(clock, "set", "After a jump, say what time it is", set))
        .add_option("TIME", time_, "Such as 2026-03-06T21:30:00+01:00")
        ->required();
  }

  /// It has a database in place of a data directory.
  CLI::App& at_core(CLI::App& parent, const std::string& name, const std::string& does,
                    std::function<Exit()> action) {
    CLI::App& command = choose(parent, name, does, std::move(action));
    command.add_option("--postgres", core_.postgres, "Core's database")
        ->envname("BAIZE_POSTGRES")
        ->type_name("URL")
        ->required();
    return command;
  }

  CLI::App& for_organisation(CLI::App& command, bool is_required = true) {
    command
        .add_option("--org", core_.organisation,
                    is_required ? "The organisation" : "The organisation [all]")
        ->type_name("NAME")
        ->required(is_required);
    return command;
  }

  void add_core() {
    auto& core = *app_.add_subcommand("core", "Gather a chain's venues")->require_subcommand(1);
    auto& serving = at_core(core, "serve", "Take in the venues, and serve head office",
                            [this] { return serve_core(core_, serve_); });
    serving.add_option("--nats", core_.nats, "Its address, or a cluster's with commas between")
        ->envname("BAIZE_NATS_URL")
        ->type_name("URL")
        ->required();
    add_listening(serving);

    auto& enrolling = reporting(for_organisation(
        at_core(core, "enrol", "Let a venue in", [this] { return enrol(common_, core_); })));
    auto& retiring = at_core(core, "retire", "Stop hearing a venue, and keep its history",
                             [this] { return retire(core_); });
    for (auto* command : {&enrolling, &retiring}) {
      command->add_option("--key", core_.key, "Its verifier key, or a file that holds it")
          ->required();
    }
    at_core(core, "key", "Print the key by which venues know this Core",
            [this] { return print_core_key(core_); });
    reporting(for_organisation(at_core(core, "status", "Show the venues and the alarms",
                                       [this] { return show_core_status(common_, core_); })));
    for_organisation(
        at_core(core, "rebuild", "Check the events, and make the tables again from them",
                [this] { return rebuild_core(core_); }),
        false);
    auto& cloning =
        for_organisation(at_core(core, "clone", "Set a new venue up as a copy of another",
                                 [this] { return clone_venue(core_); }));
    cloning.add_option("--from", core_.from, "The venue to copy")->type_name("CODE")->required();
    cloning.add_option("--to", core_.to, "The new venue")->type_name("CODE")->required();
    for_organisation(at_core(core, "grant", "Let a PostgreSQL role read an organisation's tables",
                             [this] { return grant_reading(core_); }))
        .add_option("ROLE", core_.reader)
        ->required();
    add_core_staff(core);
  }

  void add_core_staff(CLI::App& core) {
    auto& users = *core.add_subcommand("user", "Manage who can sign in at head office")
                       ->require_subcommand(1);
    auto& adding =
        for_organisation(at_core(users, "add", "Add a user, or set their role and password",
                                 [this] { return add_core_user(core_, user_); }));
    adding.add_option("--role", user_.role, "owner, manager or auditor")->required();
    adding.add_flag("--password-stdin", user_.password_stdin,
                    "Read the password from standard input");
    adding.add_flag("--no-password", user_.no_password, "They sign in by link")
        ->excludes("--password-stdin");
    auto& linking = at_core(users, "link", "Print a one-time sign-in link",
                            [this] { return print_core_link(core_, user_); });
    linking.add_option("--public-url", user_.public_url, "Core's address [http://127.0.0.1:8080]");
    auto& removing = at_core(users, "remove", "Shut a user out",
                             [this] { return remove_core_user(core_, user_); });
    for (auto* command : {&adding, &linking, &removing})
      command->add_option("EMAIL", user_.email)->required();

    auto& issuing = for_organisation(at_core(core, "token", "Print a new bearer token",
                                             [this] { return issue_core_token(core_, token_); }));
    issuing.add_option("--role", token_.role, "owner, manager or auditor")->required();
    issuing.add_option("--name", token_.name, "What to revoke it by [the role]");
    issuing.add_option("--expires", token_.expires, "In how many days, or never [30]")
        ->type_name("DAYS");
    for_organisation(at_core(core, "revoke", "Revoke the tokens of a name",
                             [this] { return revoke_core_token(core_, token_); }))
        .add_option("NAME", token_.name)
        ->required();
  }

  CLI::App app_{"The book of record for poker rooms, home games and cue halls.", "baize"};
  std::function<Exit()> chosen_;
  Common common_;
  InitOptions init_;
  ServeOptions serve_;
  CoreOptions core_;
  UserOptions user_;
  TokenOptions token_;
  ImportOptions import_;
  FeedOptions feed_;
  ReplayOptions replay_;
  VerifyOptions verify_;
  RebuildOptions rebuild_;
  ReconcileOptions reconcile_;
  ExportOptions export_;
  RecoveryOptions recovery_;
  UpkeepOptions upkeep_;
  std::optional<std::string> time_;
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
