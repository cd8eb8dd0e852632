#include "tests/outside_in/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace baize::testing::outside_in {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::string baize_path() {
  const char* program = std::getenv("BAIZE");  // NOLINT(concurrency-mt-unsafe)
  if (!program) throw std::runtime_error("set BAIZE to the program's path, as ./dev test does");
  return program;
}

}  // namespace

Process::Process(Words arguments, const std::string& input, Words environment)
    : Process(baize_path(), std::move(arguments), input, std::move(environment)) {}

Process::Process(const std::string& program, Words arguments, const std::string& input,
                 Words environment) {
  arguments.insert(arguments.begin(), program);
  for (char** entry = environ; *entry; ++entry) environment.emplace_back(*entry);
  const auto argv = pointers_to(arguments);
  const auto envp = pointers_to(environment);

  const File in(streams_ / "in", O_RDWR | O_CREAT);
  const File out(streams_ / "out", O_WRONLY | O_CREAT);
  const File err(streams_ / "err", O_WRONLY | O_CREAT);
  in.write_at(0, input);
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(in.descriptor(), STDIN_FILENO);
  dup2(out.descriptor(), STDOUT_FILENO);
  dup2(err.descriptor(), STDERR_FILENO);
  execve(program.c_str(), argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (status_) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

void Process::limit_files_to(std::optional<std::size_t> bytes) const {
  const rlimit limit{bytes.value_or(RLIM_INFINITY), RLIM_INFINITY};
  if (prlimit(id_, RLIMIT_FSIZE, &limit, nullptr) != 0) throw std::runtime_error("cannot prlimit");
}

void Process::limit_memory_to(std::size_t bytes) const {
  const rlimit limit{bytes, bytes};
  if (prlimit(id_, RLIMIT_DATA, &limit, nullptr) != 0) throw std::runtime_error("cannot prlimit");
}

bool Process::has_ended() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return status_.has_value();
}

std::string Process::first_line() {
  const auto out = [this] { return read_file(streams_ / "out").value(); };
  wait_until("baize prints a line", [&] { return has_ended() || contains(out(), "\n"); });
  if (!contains(out(), "\n")) throw std::runtime_error("baize ended early: " + wait().err);
  return out().substr(0, out().find('\n'));
}

Finished Process::wait() {
  wait_until("baize ends", [this] { return has_ended(); });
  Finished end{*status_, read_file(streams_ / "out").value(), read_file(streams_ / "err").value()};
  if (contains(end.err, "Sanitizer") || contains(end.err, "runtime error:"))
    throw std::runtime_error(end.err);
  return end;
}

Finished shell(const std::string& folder, const std::string& script, Words environment) {
  // A shell keeps the last of two values for a name, and `env` leaves it only one.
  Words arguments{"--chdir", folder};
  arguments.insert(arguments.end(), environment.begin(), environment.end());
  arguments.insert(arguments.end(), {"bash", "-euo", "pipefail", "-c",
                                     "PATH=${0%/*}:$PATH\n" + script, full_path(baize_path())});
  return Process("/usr/bin/env", std::move(arguments), "", {}).wait();
}

void wait_until(const std::string& what, const std::function<bool()>& holds) {
  for (int tries = 0; !holds(); ++tries) {
    if (tries == 30'000) throw std::runtime_error("gave up waiting until " + what);
    usleep(2000);
  }
}

}  // namespace baize::testing::outside_in
